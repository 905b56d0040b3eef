// Chooses a move in the pit. A piece has hundreds of placements there, so it looks one piece ahead.
#pragma once

#include "common/bot/pit_placements.hpp"
#include "common/bot/split_mix.hpp"
#include "common/rules/board.hpp"

namespace linefall {

struct PitChoice {
  PitPlacement placement;
  int score = 0;  // Higher is better.
};

// For the falling piece. Scores are off by up to `noise`. Of the garbage that waits it looks only
// at the amount.
PitChoice best_in_pit(const Board& board, int noise, SplitMix64& random);

}  // namespace linefall
