// The places of a round's sides. Boards run on their own timelines, so a place goes by the tick of
// the top-out and not by when the server received it: a slow link neither wins nor loses a round.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "common/rules/board_state.hpp"

namespace linefall {

// How far a side (a player, or a team) has got.
struct Progress {
  // The last tick that any of its boards reached. A forfeit reaches none, so it is settled at once
  // and leaving can never beat staying.
  Tick reached = -1;
  bool is_out = true;

  void include(const BoardState& board);
};

class Placings {
 public:
  explicit Placings(int sides) : places_(sides, 0) {}

  // Gives a place to every side whose place can no longer change.
  void settle(std::span<const Progress> sides);

  // From 1, or 0 while it is open. Sides that go out on one tick share a place.
  int place_of(int side) const { return places_[side]; }
  bool is_decided() const { return open_sides() == 0; }
  // Nothing while the round is open, or if it is a draw.
  std::optional<int> winner() const;

 private:
  int open_sides() const;
  bool settle_earliest(std::span<const Progress> sides);

  std::vector<int> places_;
};

}  // namespace linefall
