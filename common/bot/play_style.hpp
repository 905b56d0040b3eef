// Bends the tuned weights, so that lower levels play like lesser players and unlike each other.
#pragma once

#include <cstdint>

#include "common/bot/levels.hpp"
#include "common/bot/weights.hpp"

namespace linefall {

// What a bot with Skillset::habits likes best.
enum class PlayStyle : std::uint8_t { spins, four_rows, combos };

PlayStyle play_style_of(std::uint64_t styled_weights);
// `nodes` is the budget for each piece.
Weights weights_for(Skillset craft, std::uint64_t styled_weights, int nodes);

}  // namespace linefall
