// What one tick changed in a board's view. Applying a diff takes no knowledge of the rules.
#pragma once

#include <optional>
#include <stdexcept>
#include <variant>
#include <vector>

#include "common/view/board_view.hpp"

namespace linefall {

// A lock, with what a screen needs to name it: "T-spin double", "Back-to-back x3".
struct Placed {
  Shape shape{};
  Cells cells;
  int lines = 0;
  Spin spin = Spin::none;
  bool perfect = false;
  Streaks streaks;

  bool is_notable() const { return lines > 0 || spin != Spin::none; }

  friend bool operator==(const Placed&, const Placed&) = default;
};

Placed placed_by(const Locked& lock);

using StackChange = std::variant<Placed, Collapsed, Rose>;

struct BoardDiff {
  Tick tick = 0;
  std::vector<StackChange> changes;
  // Each is present only if it changed.
  std::optional<PieceView> piece;
  std::optional<Flash> flash;
  std::optional<SidePieces> side_pieces;
  std::optional<Meter> meter;
  std::optional<Counters> tally;
  std::optional<Ending> ending;

  bool empty() const {
    return changes.empty() && !piece && !flash && !side_pieces && !meter && !tally && !ending;
  }

  friend bool operator==(const BoardDiff&, const BoardDiff&) = default;
};

// `board` has just run the tick that gave `events`; `before` is its view from before that.
BoardDiff diff_of(const BoardView& before, const Board& board, const Events& events);

class BadDiff : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Throws BadDiff if it cannot have been made from this view.
void apply_diff(const BoardDiff& diff, BoardView& view);

}  // namespace linefall
