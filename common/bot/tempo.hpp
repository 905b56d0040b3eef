// A bot's pacing: when each piece is due, so that it averages its pace in spite of the rules'
// delays.
#pragma once

#include <algorithm>
#include <cstdint>

#include "common/rules/rules.hpp"
#include "common/rules/tick.hpp"

namespace linefall {

class Tempo {
 public:
  explicit Tempo(Thousandths pps) : interval_(whole_tick * ticks_per_second * one_whole / pps) {}

  // Starts the time of the next piece. What a flash or a slow answer has cost is made up, but
  // at no more than twice the pace, and not if it is older than `longest_catch_up`.
  void start_piece(Tick now) {
    const std::int64_t start = now * whole_tick;
    scheduled_ = std::clamp(scheduled_, start - longest_catch_up, start) + interval_;
    due_ = static_cast<Tick>((std::max(scheduled_, start + interval_ / 2) + whole_tick - 1) /
                             whole_tick);
  }

  Tick due() const { return due_; }

 private:
  // These times are in thousandths of a tick, as a pace seldom divides the second.
  static constexpr std::int64_t whole_tick = 1000;
  static constexpr std::int64_t longest_catch_up = whole_tick * 2 * ticks_per_second;

  std::int64_t interval_;
  std::int64_t scheduled_ = 0;
  Tick due_ = 0;
};

}  // namespace linefall
