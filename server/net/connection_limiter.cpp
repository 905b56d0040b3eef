#include "server/net/connection_limiter.hpp"

namespace linefall::server {

ConnectionLimiter::Verdict ConnectionLimiter::enter(const net::Origin& origin, Time now) {
  const bool is_address_full = admitted_.from(origin) >= limits_.per_address;
  if (!is_address_full && admitted_.total() < limits_.total) {
    admitted_.add(origin, 1);
    return {};
  }
  const bool is_told = refused_.total() < max_open_refusals &&
                       refused_.from(origin) < max_open_refusals_per_address && refusals_.take(now);
  if (is_told) refused_.add(origin, 1);
  return {is_address_full ? RejectReason::address_full : RejectReason::server_full, !is_told};
}

void ConnectionLimiter::leave(const net::Origin& origin, const Verdict& verdict) {
  (verdict.rejection ? refused_ : admitted_).add(origin, -1);
}

int ConnectionLimiter::Tally::from(const net::Origin& origin) const {
  const auto found = by_origin_.find(origin.name);
  return found == by_origin_.end() ? 0 : found->second;
}

void ConnectionLimiter::Tally::add(const net::Origin& origin, int change) {
  total_ += change;
  if (origin.is_exempt()) return;
  by_origin_[origin.name] += change;
  if (from(origin) == 0) by_origin_.erase(origin.name);
}

}  // namespace linefall::server
