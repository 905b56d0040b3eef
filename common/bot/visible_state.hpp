// What a player can see of their own flat board. The search is given this and never the board,
// which also holds pieces past the previews and the holes of waiting garbage.
#pragma once

#include <array>
#include <optional>

#include "common/bot/field.hpp"
#include "common/rules/board.hpp"

namespace linefall {

inline constexpr int max_plies = max_previews + 1;

struct VisibleState {
  Rules rules;
  Field field;
  LayerSet garbage_rows = 0;
  Piece falling;
  std::optional<Shape> held;
  bool can_hold = false;
  FixedVector<Shape, max_previews> previews;
  Streaks streaks;
  Thousandths multiplier = one_whole;
  int waiting_rows = 0;
  // How many of them will be ripe at each of the coming locks, at the pace kept so far.
  std::array<int, max_plies> ripe_rows{};
};

// A piece must be falling.
VisibleState visible_state_of(const Board& board);

}  // namespace linefall
