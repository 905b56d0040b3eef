// A game as an engine is told of it: no more than a player sees or could have counted.
#pragma once

#include <array>
#include <optional>
#include <set>
#include <vector>

#include "tools/tbp/move.hpp"

namespace linefall::tbp {

struct EnginePosition {
  Stack stack;
  std::optional<Shape> hold;
  std::vector<Shape> queue;  // The falling piece, then the previews.
  std::set<Shape> bag;       // What can come after the queue. Never empty.
  int combo = 0;             // Clears in a row.
  bool back_to_back = false;

  // What the engine makes of `play` and of `new_piece`.
  void play(const EngineMove& move, Spin spin);
  void add(Shape shape);

  friend bool operator==(const EnginePosition&, const EnginePosition&) = default;
};

// Looks at a board piece after piece, and remembers what has come out of the present bag.
class PositionTracker {
 public:
  // The protocol cannot forbid a hold. So while the player may not hold, the hold is shown with the
  // falling shape in it, and either choice places that shape.
  EnginePosition position_of(const Board& board);

 private:
  static constexpr int bag_size = 7;

  void note(int index_in_deal, Shape shape);

  int bag_number_ = 0;
  std::array<std::optional<Shape>, bag_size> drawn_;
  bool was_hold_empty_ = true;
};

}  // namespace linefall::tbp
