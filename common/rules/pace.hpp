// How a game speeds up: marathon's levels, and in versus the rising gravity, the attack multiplier
// and sudden-death garbage.
#pragma once

#include <algorithm>
#include <cstdint>

#include "common/rules/rules.hpp"
#include "common/rules/tick.hpp"

namespace linefall {

inline constexpr int max_level = 20;

constexpr Thousandths ramped(Thousandths start, Thousandths gain, int after_seconds, Tick tick,
                             Thousandths limit) {
  const std::int64_t seconds = tick / ticks_per_second - after_seconds;
  if (seconds <= 0) return start;
  return static_cast<Thousandths>(std::min<std::int64_t>(start + gain * seconds, limit));
}

int level_at(const Rules& rules, int lines);

// Both are in rows a second.
Thousandths solo_gravity(const Rules& rules, int lines);
inline Thousandths gravity_at(const Rules& rules, Tick tick, int lines) {
  if (rules.is_solo()) return solo_gravity(rules, lines);
  return ramped(rules.gravity, rules.gravity_ramp, rules.gravity_ramp_seconds, tick, max_gravity);
}

Thousandths multiplier_at(const Rules& rules, Tick tick);
// What the server sends every board as that second of the round begins.
int sudden_death_rows(const Rules& rules, int second);

}  // namespace linefall
