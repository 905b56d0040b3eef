// How long to wait before reconnecting. The waits double up to a limit, and are random, so that
// a server's clients do not all come back in the same instant.
#pragma once

#include <algorithm>
#include <cstdint>
#include <random>

#include "common/rules/tick.hpp"

namespace linefall::client {

inline constexpr Time first_reconnect_wait = std::chrono::milliseconds{250};
inline constexpr Time longest_reconnect_wait = std::chrono::seconds{3};

class Backoff {
 public:
  explicit Backoff(std::uint32_t seed) : random_(seed) {}

  // Between half of the present bound and all of it.
  Time next_wait() {
    const Time wait{std::uniform_int_distribution(bound_.count() / 2, bound_.count())(random_)};
    bound_ = std::min(2 * bound_, longest_reconnect_wait);
    return wait;
  }

  // A server that drops each connection at once must not be retried ever faster.
  void on_connection_lost(Time length) {
    if (length > longest_reconnect_wait) bound_ = first_reconnect_wait;
  }

 private:
  std::minstd_rand random_;
  Time bound_ = first_reconnect_wait;
};

}  // namespace linefall::client
