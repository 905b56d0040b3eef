#include "client/net/server_trust.hpp"

#include "client/net/profile.hpp"

namespace linefall::client {
namespace {

std::optional<Message> certificate_problem(net::CertificateFault fault, const std::string& name) {
  switch (fault) {
    case net::CertificateFault::expired:
      return Message(
          "certificate.expired",
          "The certificate of {} has expired, so its new key cannot be checked. Ask the host to "
          "renew it, and check this computer's clock.",
          name);
    case net::CertificateFault::not_yet_valid:
      return Message(
          "certificate.not_yet_valid",
          "The certificate of {} is not valid yet, so its new key cannot be checked. Check this "
          "computer's clock, or try again later.",
          name);
    case net::CertificateFault::wrong_name:
      return Message(
          "certificate.wrong_name",
          "The certificate of {} is for another name, so its new key cannot be checked. Ask the "
          "host which name to use before you accept the key.",
          name);
    case net::CertificateFault::incomplete_chain:
      return Message(
          "certificate.incomplete_chain",
          "The certificate of {} came without its chain, so its new key cannot be checked. Ask the "
          "host to serve the full chain before you accept the key.",
          name);
    case net::CertificateFault::none: break;
  }
  return std::nullopt;
}

}  // namespace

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

Transport::Failed key_refusal(const LinkOptions& options, const net::Address& server,
                              const net::Peer& peer) {
  const std::string name = to_string(server);
  // A guest, or a named key, would have refused a valid certificate too.
  if (options.profile && !options.trusted_key) {
    if (auto fault = certificate_problem(peer.certificate_fault, name))
      return {std::move(*fault), peer.fingerprint, true};
  }
  return {Message("link.key_changed",
                  "The key of {} has changed. Its host may have set it up anew, or someone may be "
                  "posing as it. Ask the host before you accept the new key.",
                  name),
          peer.fingerprint};
}

}  // namespace linefall::client
