// Counts connections, and decides whether another may come in. One thread at a time may use it.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "common/net/origin.hpp"
#include "common/wire/limits.hpp"
#include "server/base/address_rate_limits.hpp"

namespace linefall::server {

struct ConnectionLimits {
  int total = default_max_connections;
  int per_address = default_max_connections_per_address;  // Loopback and proxies are exempt.
  int http = max_http_connections;                        // Counted apart, by the HttpServer.
};

enum class RejectReason : std::uint8_t { server_full, address_full, no_hello, too_fast };

class ConnectionLimiter {
 public:
  struct Verdict {
    std::optional<RejectReason> rejection;  // Nothing if it may come in.
    bool is_dropped = false;                // Too many are being refused to tell this one why.
  };

  explicit ConnectionLimiter(ConnectionLimits limits) : limits_(limits) {}

  bool allows_handshake(const net::Origin& origin, Time now) {
    return origin.is_exempt() || handshakes_.of(origin.name, now).take(now);
  }
  // Unless it is dropped, the connection counts until `leave`.
  Verdict enter(const net::Origin& origin, Time now);
  void leave(const net::Origin& origin, const Verdict& verdict);

  int admitted() const { return admitted_.total(); }

 private:
  class Tally {
   public:
    int total() const { return total_; }
    int from(const net::Origin& origin) const;
    void add(const net::Origin& origin, int change);

   private:
    int total_ = 0;
    std::map<std::string, int> by_origin_;  // Without zeros, and without the exempt.
  };

  ConnectionLimits limits_;
  Tally admitted_;
  Tally refused_;
  AddressRateLimits handshakes_{handshake_interval, max_handshake_burst};
  RateLimit refusals_{refusal_interval, max_refusal_burst};
};

}  // namespace linefall::server
