// Play styles: changes to the tuned weights, so that lower levels play worse and unlike each other.
#pragma once

#include <cstdint>

#include "common/bot/levels.hpp"
#include "common/bot/weights.hpp"

namespace linefall {

// What a bot with Skillset::habits likes best.
enum class PlayStyle : std::uint8_t { spins, four_rows, combos };

PlayStyle play_style_of(std::uint64_t style_seed);
// `nodes` is the budget for each piece.
Weights weights_for(Skillset skillset, std::uint64_t style_seed, int nodes);

}  // namespace linefall
