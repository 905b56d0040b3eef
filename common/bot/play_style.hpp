// Bends the tuned weights, so that lower levels play like lesser players and unlike each other.
#pragma once

#include <cstdint>

#include "common/bot/levels.hpp"
#include "common/bot/weights.hpp"

namespace linefall {

// What a bot with Craft::habits likes best.
enum class Habit : std::uint8_t { spins, four_rows, combos };

Habit habit_of(std::uint64_t temper);
// `nodes` is the budget for each piece.
Weights weights_for(Craft craft, std::uint64_t temper, int nodes);

}  // namespace linefall
