#include "common/bot/pilot.hpp"

#include <algorithm>
#include <utility>

#include "common/bot/levels.hpp"
#include "common/rules/cell_order.hpp"
#include "common/rules/movement.hpp"
#include "common/rules/pace.hpp"

namespace linefall {
namespace {

// Whether the piece will still be able to do `action` a tick from now.
bool can_wait(Action action, const Board& board) {
  if (action == Action::hard_drop) return true;
  const BoardState& state = board.state();
  const Rules& rules = board.rules();
  if (rules.piece_ticks > 0 && state.ticks_since_lock + 1 >= rules.piece_ticks) return false;

  const Piece& piece = state.falling.piece;
  const Thousandths gravity = gravity_at(rules, board.tick(), state.counters.lines);
  const int fall = gravity / (one_whole * ticks_per_second) + 1;
  if (action == Action::sonic_drop) return state.stack.drop_distance(piece.cells) > fall;
  // While its whole box is above the stack, a piece moves the same way at any height.
  return piece.origin.y - fall >= state.stack.height();
}

}  // namespace

Pilot::Pilot(BotSettings settings, std::uint64_t seed)
    : level_(settings.level),
      nodes_(settings.nodes > 0 ? settings.nodes : skill_of(settings.level).nodes),
      temper_(seed),
      dice_(seed),
      tempo_(settings.pps > 0 ? settings.pps : skill_of(settings.level).pps) {}

std::optional<Question> Pilot::question(const Board& board) {
  notice_lock(board);
  if (!board.is_falling() || is_waiting_ || !plan_.actions.empty()) return std::nullopt;
  is_waiting_ = true;
  last_stir_ = board.tick();
  return Question{.serial = ++serial_,
                  .board = board,
                  .level = level_,
                  .nodes = nodes_,
                  .temper = temper_,
                  .seed = dice_.next()};
}

void Pilot::hear(Answer answer) {
  if (!is_waiting_ || answer.serial != serial_) return;
  is_waiting_ = false;
  plan_ = std::move(answer);
}

Actions Pilot::actions(const Board& board) {
  notice_lock(board);
  std::vector<Action>& route = plan_.actions;
  const auto is_time = [&](const Board& now) {
    return now.is_falling() && !route.empty() &&
           (now.tick() >= tick_of_next_action() || !can_wait(route.front(), now));
  };
  if (!is_time(board)) return {};
  // Gravity, a lost action or a correction may have spoilt the plan; without one, it asks again.
  if (!leads_to_landing(board)) {
    route.clear();
    return {};
  }

  Actions actions;
  Board trial = board;
  Events unheard;
  while (is_time(trial) && !actions.full()) {
    actions.push_back(route.front());
    route.erase(route.begin());
    if (!route.empty()) trial.act(actions.back(), unheard);
    last_stir_ = board.tick();
  }
  return actions;
}

Actions Pilot::play(const Board& board) {
  if (const auto asked = question(board)) hear(think(*asked));
  return actions(board);
}

void Pilot::notice_lock(const Board& board) {
  const int pieces = board.state().counters.pieces;
  if (std::exchange(pieces_seen_, pieces) == pieces) return;
  is_waiting_ = false;
  plan_.actions.clear();
  // A lock is seen on the tick after it.
  tempo_.start_piece(std::max(board.tick() - 1, 0));
}

bool Pilot::leads_to_landing(Board board) const {
  Events unheard;
  for (const Action action : plan_.actions) {
    if (action == Action::hard_drop) {
      const BoardState& state = board.state();
      return board.is_falling() &&
             in_order(dropped(state.falling.piece, state.stack).cells) == in_order(plan_.landing);
    }
    board.act(action, unheard);
  }
  return true;
}

// Spreads what is left of the plan evenly over what is left of the piece's time.
Tick Pilot::tick_of_next_action() const {
  // A hold into an unseen piece is only the start of the turn.
  if (plan_.actions.back() != Action::hard_drop) return last_stir_;
  const Tick ticks_left = std::max(tempo_.due() - last_stir_, 0);
  return last_stir_ + ticks_left / static_cast<Tick>(plan_.actions.size());
}

}  // namespace linefall
