// A RateLimit for each address, in bounded memory. One thread at a time may use it.
#pragma once

#include <map>
#include <string>

#include "common/wire/limits.hpp"
#include "server/base/rate_limit.hpp"

namespace linefall::server {

class AddressRateLimits {
 public:
  AddressRateLimits(Time interval, int burst)
      : interval_(interval), burst_(burst), others_(interval, burst) {}

  // Valid until the next call.
  RateLimit& of(const std::string& address, Time now) {
    if (sweeps_.take(now)) {
      std::erase_if(limits_, [now](const auto& entry) { return entry.second.is_full(now); });
    }
    if (limits_.size() < max_counted_addresses) limits_.try_emplace(address, interval_, burst_);
    const auto found = limits_.find(address);
    return found == limits_.end() ? others_ : found->second;
  }

 private:
  Time interval_;
  int burst_;
  std::map<std::string, RateLimit> limits_;
  RateLimit others_;  // For the addresses that do not fit there.
  RateLimit sweeps_{std::chrono::seconds{1}, 1};
};

}  // namespace linefall::server
