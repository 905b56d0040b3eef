#include "common/bot/evaluation.hpp"

#include "common/bot/weights.hpp"

namespace linefall {
namespace {

constexpr int fatal_score = -1000 * blunder_score;

bool is_safe(const BoardState& board) {
  return board.stack.height() + board.incoming.rows() <= board.stack.well().height / 2;
}

const Weights& weights_for(const Board& board) {
  if (board.rules().is_pit()) {
    return is_safe(board.state()) ? pit_building_weights : pit_digging_weights;
  }
  return is_safe(board.state()) ? building_weights : digging_weights;
}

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

}  // namespace

Evaluator::Evaluator(const Board& board)
    : rules_(board.rules()),
      weights_(weights_for(board)),
      terrain_(board.state().stack),
      streaks_(board.state().streaks) {}

int Evaluator::score(const Placement& placement, std::optional<Shape> held) const {
  Terrain terrain = terrain_;
  Streaks streaks = streaks_;
  const Clear clear = terrain.lock(placement.piece.cells, placement.spin);
  // At face value: a ramped multiplier would drown every other term.
  const int attack = total_rows(attack_of(clear, streaks, rules_, one_whole));
  const int landing_layer = placement.piece.lowest_layer();

  int score = weighed(terrain.features(), weights_.terrain) +
              landing_layer * weights_.landing_layer + attack * weights_.attack_row;
  if (!clear.is_difficult()) score += clear.lines * weights_.cheap_line;
  if (streaks.b2b >= 0) score += weights_.b2b_alive;
  if (held == Shape::i) score += weights_.bar_held;
  if (clear.lines == 0 && landing_layer >= rules_.well().height) score += fatal_score;
  return score;
}

}  // namespace linefall
