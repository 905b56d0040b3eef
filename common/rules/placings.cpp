#include "common/rules/placings.hpp"

#include <algorithm>
#include <limits>

namespace linefall {

void Progress::include(const BoardState& board) {
  if (board.phase != Phase::over) {
    is_out = false;
    reached = std::max(reached, board.tick);
  } else if (board.ending.reason != EndReason::forfeit) {
    reached = std::max(reached, board.ending.tick);
  }
}

void Placings::settle(std::span<const Progress> sides) {
  while (settle_earliest(sides)) {
    if (open_sides() == 1) *std::ranges::find(places_, 0) = 1;
  }
}

bool Placings::settle_earliest(std::span<const Progress> sides) {
  std::vector<int> earliest;
  Tick tick = std::numeric_limits<Tick>::max();
  for (int side = 0; side < std::ssize(sides); ++side) {
    if (places_[side] != 0 || sides[side].reached > tick) continue;
    if (sides[side].reached < tick) earliest.clear();
    tick = sides[side].reached;
    earliest.push_back(side);
  }
  // A side that has yet to run that tick may still go out on it, or before the others.
  const auto is_out = [&](int side) { return sides[side].is_out; };
  if (earliest.empty() || !std::ranges::all_of(earliest, is_out)) return false;
  const int place = open_sides() - static_cast<int>(earliest.size()) + 1;
  for (const int side : earliest) places_[side] = place;
  return true;
}

std::optional<int> Placings::winner() const {
  if (std::ranges::count(places_, 1) != 1) return std::nullopt;
  return static_cast<int>(std::ranges::find(places_, 1) - places_.begin());
}

int Placings::open_sides() const { return static_cast<int>(std::ranges::count(places_, 0)); }

}  // namespace linefall
