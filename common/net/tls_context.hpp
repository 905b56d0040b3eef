// How one end sets up TLS 1.3. A handshake proves who holds which key, and accepts any key:
// whether to trust it is for the connection's owner to say.
#pragma once

#include <openssl/types.h>

#include <memory>
#include <optional>

#include "common/net/credentials.hpp"

namespace linefall::net {

class TlsContext {
 public:
  // Agrees to HTTP by ALPN. Asks every other client for a certificate, but does not insist.
  static TlsContext for_server(const Credentials& credentials);
  static TlsContext for_client(const std::optional<Credentials>& credentials);

  // Reads the system's authorities, without which Peer::is_certified is always false.
  void load_system_authorities();
  // For a client: asks for HTTP in place of the game's protocol.
  void ask_for_http();
  // The caller owns it.
  SSL* new_session() const;

 private:
  TlsContext();

  std::shared_ptr<SSL_CTX> context_;
};

}  // namespace linefall::net
