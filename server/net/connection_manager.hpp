// Gives each accepted connection a session or rejects it, and holds them until they close. One that
// asks for HTTP is handed on, and comes back if it becomes a WebSocket.
#pragma once

#include <spdlog/fwd.h>

#include <condition_variable>
#include <cstddef>
#include <functional>
#include <memory>
#include <mutex>
#include <unordered_set>

#include "common/net/connection.hpp"
#include "common/net/connection_pool.hpp"
#include "common/net/networks.hpp"
#include "server/net/connection_limiter.hpp"
#include "server/session/server_context.hpp"

namespace linefall::server {

// So that a full server can still serve pages, say that it is full, and let its admins in.
inline constexpr int spare_handshakes = 32;

// The connections' events that /metrics counts. Each is called on any thread.
struct TrafficHooks {
  std::function<void(std::size_t)> received = [](std::size_t /*bytes*/) {};
  std::function<void(std::size_t)> sent = [](std::size_t /*bytes*/) {};
  std::function<void(RejectReason)> rejection = [](RejectReason /*reason*/) {};
};

struct ConnectionOptions {
  ConnectionLimits limits;
  Time hello_timeout = handshake_timeout;  // From the end of the TLS handshake.
  TrafficHooks metrics;
  net::Networks trusted_proxies;
};

// Takes over an open connection, on its loop, or gives false.
using HttpHandOver = std::function<bool(const std::shared_ptr<net::Connection>&, const net::Peer&)>;

// Safe to call from any thread.
class ConnectionManager {
 public:
  ConnectionManager(ServerContext& context, spdlog::logger& log, const ConnectionOptions& options);

  void admit(std::shared_ptr<net::Connection> connection);
  // On the connection's loop. `number` is the client's IP number. False if it is not taken over.
  bool admit_websocket(std::shared_ptr<net::Connection> connection, const std::string& number,
                       ClientInfo client);
  // Without one, those who ask for HTTP are dropped.
  void set_http(HttpHandOver hand_over);
  const ConnectionOptions& options() const { return options_; }
  // Tells every client that the server is stopping, and waits up to `limit` for all to close.
  void disconnect_all(Time limit);
  // With those in a handshake, but not those that are being rejected.
  int connection_count();

 private:
  class ClientSocket;

  // Null if it is to be dropped.
  std::shared_ptr<ClientSocket> add(std::shared_ptr<net::Connection> connection,
                                    const std::string& number);
  // Nothing takes a player's place until its handshake shows that it is a player.
  ConnectionLimiter::Verdict take_place(const std::shared_ptr<ClientSocket>& socket);
  HttpHandOver http();
  void release(const std::shared_ptr<ClientSocket>& socket);

  ServerContext& context_;
  std::shared_ptr<spdlog::logger> log_;
  const ConnectionOptions options_;
  std::mutex mutex_;
  HttpHandOver http_;
  ConnectionLimiter limiter_;
  net::ConnectionPool<std::shared_ptr<ClientSocket>> handshakes_;
  std::condition_variable released_;
  std::unordered_set<std::shared_ptr<ClientSocket>> sockets_;
  bool is_stopping_ = false;
};

}  // namespace linefall::server
