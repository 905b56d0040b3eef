#include "client/link/trust.hpp"

#include "client/link/profile.hpp"

namespace linefall::client {

net::TlsContext tls_context_for(const LinkOptions& options) {
  if (!options.profile) return net::TlsContext::for_client(std::nullopt);
  auto tls = net::TlsContext::for_client(Profile(*options.profile).credentials());
  if (!options.trusted_key) tls.load_system_authorities();
  return tls;
}

bool accept_server(const LinkOptions& options, const net::Address& server, const net::Peer& peer) {
  if (options.trusted_key && *options.trusted_key != peer.fingerprint) return false;
  if (!options.profile || !options.remembers_key) return true;

  const Profile profile(*options.profile);
  const std::optional<std::string> pinned = profile.pinned_key(server);
  if (pinned == peer.fingerprint) return true;
  if (pinned && !options.trusted_key && !peer.is_certified) return false;
  // A certified key is pinned too, or an impostor's own certificate would pass as a first contact.
  profile.pin(server, peer.fingerprint);
  return true;
}

}  // namespace linefall::client
