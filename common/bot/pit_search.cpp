#include "common/bot/pit_search.hpp"

#include <limits>

#include "common/bot/pit_weights.hpp"

namespace linefall {
namespace {

constexpr int lock_out_score = -1'500'000;

int weighed(const Features& found, const Features& weight) {
  return found.holes * weight.holes + found.holed_layers * weight.holed_layers +
         found.cover * weight.cover + found.side_edges * weight.side_edges +
         found.roof_edges * weight.roof_edges + found.shaft_cells * weight.shaft_cells +
         found.deep_shaft_cells * weight.deep_shaft_cells + found.abyss_cells * weight.abyss_cells +
         found.groove_cells * weight.groove_cells +
         found.deep_groove_cells * weight.deep_groove_cells +
         found.ready_layers * weight.ready_layers + found.surplus_layers * weight.surplus_layers +
         found.peak * weight.peak;
}

int score_of(const Piece& landed, Terrain terrain, const Rules& rules, const PitWeights& weights) {
  const Clear clear{.lines = terrain.lock(landed.cells)};
  Streaks unused;
  // At face value: a ramped multiplier would drown every other term.
  const int attack = total_rows(attack_of(clear, unused, rules, one_whole));
  int score = weighed(terrain.features(), weights.terrain) +
              landed.lowest_layer() * weights.landing_layer + attack * weights.attack_row;
  if (!clear.is_difficult()) score += clear.lines * weights.cheap_line;
  if (clear.lines == 0 && landed.lowest_layer() >= rules.well().height) score += lock_out_score;
  return score;
}

}  // namespace

PitChoice best_in_pit(const Board& board, int noise, SplitMix64& random) {
  const BoardState& state = board.state();
  const Rules& rules = board.rules();
  const bool is_safe = state.stack.height() + state.incoming.rows() <= rules.well().height / 2;
  const PitWeights& weights = is_safe ? pit_building_weights : pit_digging_weights;
  const Terrain terrain(state.stack);
  PitChoice best{.score = std::numeric_limits<int>::min()};
  for (const PitPlacement& placement : pit_placements(state.falling.piece, state.stack, rules)) {
    const int score = score_of(placement.piece, terrain, rules, weights) + random.roll(noise);
    if (score > best.score) best = {placement, score};
  }
  return best;
}

}  // namespace linefall
