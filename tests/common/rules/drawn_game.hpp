// A board that a test draws, plays and looks at again as a drawing.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/rules/board.hpp"
#include "common/rules/stack_text.hpp"

namespace linefall {

using Rows = std::vector<std::string>;

inline Board board_from(const Rows& rows, std::string_view queue, const Rules& rules = {}) {
  Board board(rules, {.stack = stack_from_text(rows)});
  for (const char& letter : queue) board.deal(shape_named({&letter, 1}).value());
  return board;
}

class DrawnGame {
 public:
  explicit DrawnGame(const Board& start) : board(start) {}
  DrawnGame(const Rows& rows, std::string_view queue, const Rules& rules = {})
      : board(board_from(rows, queue, rules)) {}

  // Runs one tick.
  void play(const Actions& actions) {
    Events events;
    board.step(actions, events);
    log_.insert(log_.end(), events.begin(), events.end());
  }
  void wait(Tick ticks) {
    while (ticks-- > 0) play({});
  }

  const BoardState& state() const { return board.state(); }
  const Piece& piece() const { return state().falling.piece; }
  Rows rows() const { return to_text(state().stack); }

  template <typename Kind>
  std::vector<Kind> all() const {
    std::vector<Kind> found;
    for (const Event& event : log_) {
      if (const auto* wanted = std::get_if<Kind>(&event)) found.push_back(*wanted);
    }
    return found;
  }

  Board board;

 private:
  std::vector<Event> log_;
};

// Stands an I against the right wall and drops it.
inline constexpr Actions bar_down_the_right{Action::cw, Action::right_wall, Action::hard_drop};

}  // namespace linefall
