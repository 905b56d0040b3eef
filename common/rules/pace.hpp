// How a game speeds up: marathon's levels, and the three things that make a versus round end.
#pragma once

#include "common/rules/rules.hpp"
#include "common/rules/tick.hpp"

namespace linefall {

inline constexpr int max_level = 20;

int level_at(const Rules& rules, int lines);
// In rows a second.
Thousandths gravity_at(const Rules& rules, Tick tick, int lines);
Thousandths multiplier_at(const Rules& rules, Tick tick);
// What the server sends every board as that second of the round begins.
int sudden_death_rows(const Rules& rules, int second);

}  // namespace linefall
