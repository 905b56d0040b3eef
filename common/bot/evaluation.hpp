// How good a placement is, looking one piece ahead.
#pragma once

#include <optional>

#include "common/bot/placements.hpp"
#include "common/bot/terrain.hpp"
#include "common/rules/board.hpp"

namespace linefall {

// About what one new hole costs, as a yardstick for scores.
inline constexpr int blunder_score = 1500;

struct Weights {
  Features terrain;
  int landing_layer = 0;
  int attack_row = 0;
  int cheap_line = 0;  // One that is cleared without a difficult clear.
  int b2b_alive = 0;
  int bar_held = 0;
};

// Judges the placements of one turn. Of the garbage that waits it knows only the amount.
class Evaluator {
 public:
  explicit Evaluator(const Board& board);

  // Higher is better. `held` is what the hold contains afterwards.
  int score(const Placement& placement, std::optional<Shape> held) const;

 private:
  const Rules& rules_;
  const Weights& weights_;
  Terrain terrain_;
  Streaks streaks_;
};

}  // namespace linefall
