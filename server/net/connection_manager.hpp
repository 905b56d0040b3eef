// Gives each accepted connection a session or rejects it, and holds them until they close.
#pragma once

#include <spdlog/fwd.h>

#include <condition_variable>
#include <cstddef>
#include <functional>
#include <memory>
#include <mutex>
#include <unordered_set>

#include "common/net/connection.hpp"
#include "server/net/connection_limiter.hpp"
#include "server/session/server_context.hpp"

namespace linefall::server {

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
};

// Safe to call from any thread.
class ConnectionManager {
 public:
  ConnectionManager(ServerContext& context, spdlog::logger& log, const ConnectionOptions& options);

  void admit(std::shared_ptr<net::Connection> connection);
  // Tells every client that the server is stopping, and waits up to `limit` for all to close.
  void disconnect_all(Time limit);
  // Without those that are being rejected.
  int connection_count();

 private:
  class ClientSocket;

  void release(const std::shared_ptr<ClientSocket>& socket);

  ServerContext& context_;
  std::shared_ptr<spdlog::logger> log_;
  Time hello_timeout_;
  TrafficHooks metrics_;
  std::mutex mutex_;
  ConnectionLimiter limiter_;
  std::condition_variable released_;
  std::unordered_set<std::shared_ptr<ClientSocket>> sockets_;
  bool is_stopping_ = false;
};

}  // namespace linefall::server
