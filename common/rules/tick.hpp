// The game's two units of time: ticks inside a round, and microseconds outside it.
#pragma once

#include <chrono>
#include <cstdint>

namespace linefall {

// Counted from the start of a round, so it is negative during the countdown.
using Tick = std::int32_t;
inline constexpr Tick ticks_per_second = 60;

// A reading of a steady clock, or a length of time. Logic is handed it and never reads a clock.
using Time = std::chrono::microseconds;

using TickLength = std::chrono::duration<std::int64_t, std::ratio<1, ticks_per_second>>;

// The tick that is under way `elapsed` after tick 0 began.
constexpr Tick tick_at(Time elapsed) {
  return static_cast<Tick>(std::chrono::floor<TickLength>(elapsed).count());
}

// How long after tick 0 began `tick` begins.
constexpr Time time_of(Tick tick) { return std::chrono::ceil<Time>(TickLength{tick}); }

}  // namespace linefall
