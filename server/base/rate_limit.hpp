// Allows one thing each interval, and a burst of them after a quiet spell.
#pragma once

#include <algorithm>

#include "common/rules/tick.hpp"

namespace linefall::server {

class RateLimit {
 public:
  RateLimit(Time interval, int burst) : interval_(interval), burst_(burst) {}

  // It fails if it would leave fewer than `spare` for others.
  bool take(Time now, int spare = 0) {
    const Time paid_until = std::max(paid_until_, now) + interval_;
    if (paid_until - now > (burst_ - spare) * interval_) return false;
    paid_until_ = paid_until;
    return true;
  }

  // Undoes a `take`.
  void give_back() {
    if (paid_until_ != Time::min()) paid_until_ -= interval_;
  }

  // It is as good as new.
  bool is_full(Time now) const { return paid_until_ <= now; }

 private:
  Time interval_;
  int burst_;
  Time paid_until_ = Time::min();
};

}  // namespace linefall::server
