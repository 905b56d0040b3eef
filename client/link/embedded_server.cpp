#include "client/link/embedded_server.hpp"

#include "server/host/server.hpp"

namespace linefall::client {

EmbeddedServer::EmbeddedServer()
    : server_(std::make_unique<server::Server>(server::ServerOptions{.allows_pause = true})) {}

EmbeddedServer::~EmbeddedServer() = default;

LinkOptions EmbeddedServer::link_options(const std::string& name) const {
  return {.server = to_string(server_->address()),
          .name = name,
          .trusted_key = server_->fingerprint(),
          .remembers_key = false};
}

}  // namespace linefall::client
