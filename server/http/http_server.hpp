// Holds the HTTP connections of both ports, and limits their number, their requests and the memory
// of their responses. Safe to call from any thread.
#pragma once

#include <condition_variable>
#include <map>
#include <memory>
#include <mutex>
#include <unordered_set>

#include "common/net/connection.hpp"
#include "common/net/connection_pool.hpp"
#include "common/net/networks.hpp"
#include "server/base/address_rate_limits.hpp"
#include "server/http/http_message.hpp"

namespace linefall::server {

// One address may have one such share of `max_unsent_response_bytes`, or else a single response.
inline constexpr std::size_t response_memory_shares = 16;
// How much of a streamed body is in memory at once, and so counts against those shares.
inline constexpr std::size_t streamed_part_bytes = std::size_t{128} * 1024;

struct HttpOptions {
  int max_connections = max_http_connections;
  net::Networks trusted_proxies;
  Time request_timeout = handshake_timeout;  // Also how long an idle connection stays open.
};

class HttpConnection;

// It must be owned by a shared_ptr, and be stopped while its connections' loops still run.
class HttpServer : public std::enable_shared_from_this<HttpServer> {
 public:
  HttpServer(HttpOptions options, RequestHandler handler);

  // A connection to the operator's port, fresh from its Listener.
  void accept(std::shared_ptr<net::Connection> connection);
  // An open connection to the game's port, on its loop. False once stopped.
  bool take_over(const std::shared_ptr<net::Connection>& connection, const net::Peer& peer);
  // Closes every connection, and waits up to `limit` for that.
  void stop(Time limit);
  int connection_count();

 private:
  friend class HttpConnection;
  using ConnectionPtr = std::shared_ptr<HttpConnection>;

  ConnectionPtr add(const std::shared_ptr<net::Connection>& connection, bool is_on_operator_port);
  void handle(const ConnectionPtr& from, const HttpRequest& request, const Respond& respond);
  void mark_active(const ConnectionPtr& connection);
  // For a large body, while it is being sent. False if there is no room for it.
  bool reserve_memory(const net::Origin& client, std::size_t bytes);
  void release_memory(const net::Origin& client, std::size_t bytes);
  void release(const ConnectionPtr& connection);

  const HttpOptions options_;
  const RequestHandler handler_;
  std::mutex mutex_;
  std::condition_variable released_;
  std::unordered_set<ConnectionPtr> connections_;  // Also the evicted, until they have closed.
  net::ConnectionPool<ConnectionPtr> pool_{max_http_connections_per_address};
  AddressRateLimits requests_{request_interval, max_request_burst};
  std::size_t unsent_bytes_ = 0;  // Of large bodies.
  std::map<std::string, std::size_t> unsent_bytes_by_address_;
  bool is_stopped_ = false;
};

}  // namespace linefall::server
