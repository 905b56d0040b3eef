// Chooses a move in the flat game, by a beam search over the hold and the previews.
#pragma once

#include <cstdint>
#include <optional>

#include "common/bot/visible_state.hpp"
#include "common/bot/weights.hpp"

namespace linefall {

// With fewer, a ply would follow so few lines that it misleads more than it shows.
inline constexpr int fewest_nodes_a_ply = 200;

struct SearchLimits {
  int nodes = 0;  // Placements to judge. Those of the first piece are judged whatever this says.
  int noise = 0;  // Each first move's score is off by up to this much.
  bool holds = true;
  bool spins = true;  // Whether it builds slots and turns pieces into them.
  std::uint64_t seed = 0;
};

struct Move {
  bool holds = false;
  Spot spot;
};

struct SearchOutcome {
  Move move;
  int nodes = 0;  // How many it judged.
};

SearchOutcome search(const VisibleState& visible, const Weights& weights,
                     const SearchLimits& limits);

}  // namespace linefall
