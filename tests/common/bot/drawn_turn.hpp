// One turn on a drawn board.
#pragma once

#include <span>

#include "tests/common/rules/drawn_game.hpp"

namespace linefall {

inline Board with_piece_falling(const Rows& rows, std::string_view queue, const Rules& rules = {}) {
  DrawnGame game(rows, queue, rules);
  game.wait(1);
  return game.board;
}

// A hard drop follows the route, unless it ends with one.
inline Locked lock_after(const Board& board, std::span<const Action> route) {
  Actions actions;
  for (const Action action : route) actions.push_back(action);
  actions.push_back(Action::hard_drop);
  DrawnGame game(board);
  game.play(actions);
  return game.all<Locked>().at(0);
}

}  // namespace linefall
