// When to send a request to join a room, and when to send it again after a refusal.
#pragma once

#include <optional>

#include "common/wire/limits.hpp"

namespace linefall::client {

// Slower than the server's limit on joins.
inline constexpr Time join_retry_interval = 2 * entry_interval;

// The first request is due at once.
class JoinRetry {
 public:
  // True once for each request, which then counts as sent.
  bool take_due(Time now) {
    if (!due_at_ || now < *due_at_) return false;
    due_at_.reset();
    return true;
  }

  void retry_now() { due_at_ = Time::min(); }
  // Unless an answer is awaited.
  void stop_waiting() {
    if (due_at_) retry_now();
  }
  void retry_later(Time now) { due_at_ = now + join_retry_interval; }

 private:
  std::optional<Time> due_at_ = Time::min();  // Nothing while an answer is awaited.
};

}  // namespace linefall::client
