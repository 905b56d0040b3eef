// Serves a game server's pages, API and WebSocket, on the game's port and on the operator's.
#pragma once

#include <memory>

#include "common/net/address.hpp"
#include "server/http/http_server.hpp"

namespace linefall::server {

class Metrics;
class Router;
class Server;

// `game` and `metrics` must outlive it. Its WebSockets belong to `game`, and outlast it.
class WebServer {
 public:
  // Listening by the time it returns. Throws std::runtime_error if it cannot.
  WebServer(Server& game, const Metrics& metrics, const net::Address& operator_address);
  WebServer(const WebServer&) = delete;
  WebServer& operator=(const WebServer&) = delete;
  ~WebServer();

  // Of the operator's port.
  const net::Address& address() const { return address_; }
  int connection_count() { return http_->connection_count(); }

 private:
  Server& game_;
  // Shared with the connections, which a stuck thread may keep past the end.
  std::shared_ptr<Router> router_;
  std::shared_ptr<HttpServer> http_;
  net::Address address_;
};

}  // namespace linefall::server
