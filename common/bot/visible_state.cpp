#include "common/bot/visible_state.hpp"

#include <algorithm>

#include "common/rules/pace.hpp"

namespace linefall {

VisibleState visible_state_of(const Board& board) {
  const BoardState& state = board.state();
  const Rules& rules = board.rules();
  VisibleState visible{.rules = rules,
                       .field = field_of(state.stack),
                       .garbage_rows = state.stack.garbage_layers(),
                       .falling = state.falling.piece,
                       .held = state.held,
                       .can_hold = rules.hold && !state.hold_used,
                       .streaks = state.streaks,
                       .multiplier = multiplier_at(rules, board.tick()),
                       .waiting_rows = state.incoming.rows()};
  for (int index = 0; index < std::min(rules.previews, state.queue.size()); ++index) {
    visible.previews.push_back(state.queue[index]);
  }
  const Tick ticks_a_piece = board.tick() / std::max(state.counters.pieces, 1);
  for (int ply = 0; ply < max_plies; ++ply) {
    for (const Garbage& packet : state.incoming.packets()) {
      if (packet.ripe > board.tick() + (ply + 1) * ticks_a_piece) break;
      visible.ripe_rows[ply] += packet.rows;
    }
  }
  return visible;
}

}  // namespace linefall
