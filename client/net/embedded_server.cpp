#include "client/net/embedded_server.hpp"

#include <utility>

#include "client/core/links/link.hpp"
#include "server/net/server.hpp"

namespace linefall::client {

EmbeddedServer::EmbeddedServer(std::optional<std::filesystem::path> data_dir)
    : server_(
          std::make_unique<server::Server>(server::ServerOptions{.data_dir = std::move(data_dir),
                                                                 .keeps_key = false,
                                                                 .store = {.must_open = false},
                                                                 .allows_pause = true})) {}

EmbeddedServer::EmbeddedServer(const Lan& lan, const std::string& name,
                               const std::filesystem::path& data_dir) {
  const std::vector<std::string> hosts = lan.own_hosts();
  if (hosts.empty()) throw not_on_a_network();
  server_ = std::make_unique<server::Server>(server::ServerOptions{.listen = lan.listen,
                                                                   .lan_port = lan.everyone.port,
                                                                   .name = name,
                                                                   .data_dir = data_dir,
                                                                   .store = {.must_open = false}});
  for (const std::string& host : hosts) {
    lan_addresses_.push_back(
        net::to_short_string({host, server_->address().port}, default_game_port));
  }
  // It serves no pages, so its guests' links must not be a browser's.
  server::Policy policy;
  policy.public_url = std::string(desktop_scheme) + lan_addresses_.front();
  server_->reload(policy, server_->credentials());
}

EmbeddedServer::~EmbeddedServer() = default;

LinkOptions EmbeddedServer::link_options(const std::string& name) const {
  return {.server = net::to_string({"127.0.0.1", server_->address().port}),
          .name = name,
          .trusted_key = server_->fingerprint(),
          .remembers_key = false};
}

}  // namespace linefall::client
