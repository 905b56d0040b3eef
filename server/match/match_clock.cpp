#include "server/match/match_clock.hpp"

#include "common/wire/limits.hpp"

namespace linefall::server {
namespace {

constexpr Time shortest_stall = 3 * flush_interval;
// A client that ran out of pieces during the stall needs several round trips to catch up.
constexpr Time leniency = 3 * time_of(max_trail_ticks);

}  // namespace

void MatchClock::advance(Time now) {
  if (now - read_at_ >= shortest_stall) lenient_until_ = now + leniency;
  read_at_ = now;
}

void MatchClock::set_paused(bool paused) {
  if (paused == paused_at_.has_value()) return;
  if (paused) {
    paused_at_ = read_at_;
  } else {
    tick_zero_ += read_at_ - *paused_at_;
    paused_at_.reset();
  }
}

v1::RoundClock MatchClock::to_wire() const {
  v1::RoundClock clock;
  clock.set_tick_zero_us(tick_zero_.count());
  if (paused_at_) clock.set_paused_at_tick(present());
  return clock;
}

}  // namespace linefall::server
