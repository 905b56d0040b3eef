#include "common/bot/bot_controller.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "common/bot/route.hpp"
#include "common/rules/cell_order.hpp"
#include "common/rules/movement.hpp"
#include "common/rules/pace.hpp"

namespace linefall {
namespace {

bool is_resting(const Board& board) {
  const BoardState& state = board.state();
  return board.is_falling() && state.stack.drop_distance(state.falling.piece.cells) == 0;
}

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

BotController::BotController(BotSettings settings, std::uint64_t seed)
    : level_(settings.level),
      nodes_(settings.nodes > 0 ? settings.nodes : skill_of(settings.level).nodes),
      style_seed_(seed),
      random_(seed),
      tempo_(settings.pps > 0 ? settings.pps : skill_of(settings.level).pps) {}

std::optional<SearchRequest> BotController::search_request(const Board& board) {
  notice_lock(board);
  if (!board.is_falling() || is_waiting_ || !plan_.actions.empty()) return std::nullopt;
  // With a landing but no actions left, the hard drop was lost.
  if (reroute(board)) return std::nullopt;
  is_waiting_ = true;
  last_activity_ = board.tick();
  return SearchRequest{.serial = ++serial_,
                       .board = board,
                       .level = level_,
                       .nodes = nodes_,
                       .style_seed = style_seed_,
                       .seed = random_.next()};
}

void BotController::on_result(SearchResult result) {
  if (!is_waiting_ || result.serial != serial_) return;
  is_waiting_ = false;
  plan_ = std::move(result);
  plan_holds_ = !plan_.actions.empty() && plan_.actions.front() == Action::hold;
}

Actions BotController::actions(const Board& board) {
  notice_lock(board);
  std::vector<Action>& route = plan_.actions;
  const auto is_time = [&](const Board& now) {
    return now.is_falling() && !route.empty() &&
           (now.tick() >= tick_of_next_action() || !can_wait(route.front(), now));
  };
  if (!board.is_falling() || route.empty()) return {};
  // A lost action is looked for at once, before the piece has fallen out of reach of its landing.
  if (!is_time(board) && board.tick() != last_activity_ + 1) return {};
  // Gravity, a lost action or a correction may have spoilt the plan; without one, it asks again.
  if (!leads_to_landing(board) && !reroute(board)) return {};

  Actions actions;
  int until_rest = 0;
  Board trial = board;
  Events ignored;
  while (is_time(trial) && !actions.full()) {
    actions.push_back(route.front());
    route.erase(route.begin());
    if (!route.empty()) trial.act(actions.back(), ignored);
    if (is_resting(trial)) until_rest = actions.size();
    last_activity_ = board.tick();
  }
  if (route.empty() || !actions.full() || until_rest == 0) return actions;
  // A route that is too long for one tick pauses where gravity has no hold on the piece.
  route.insert(route.begin(), actions.begin() + until_rest, actions.end());
  Actions sooner;
  std::copy_n(actions.begin(), until_rest, std::back_inserter(sooner));
  return sooner;
}

Actions BotController::play(const Board& board) {
  if (const auto asked = search_request(board)) on_result(search_move(*asked));
  return actions(board);
}

void BotController::notice_lock(const Board& board) {
  const int pieces = board.state().counters.pieces;
  if (std::exchange(pieces_seen_, pieces) == pieces) return;
  is_waiting_ = false;
  plan_ = {};
  // A lock is seen on the tick after it.
  tempo_.start_piece(std::max(board.tick() - 1, 0));
}

// A better spin than was planned will do: a piece that has just turned may be unable to shed it.
bool BotController::leads_to_landing(Board board) const {
  Events ignored;
  for (const Action action : plan_.actions) {
    if (action == Action::hard_drop) {
      if (!board.is_falling()) return false;
      const BoardState& state = board.state();
      const Piece landed = dropped(state.falling.piece, state.stack);
      const LastMove how = is_resting(board) ? state.falling.last_move : LastMove::other;
      return in_order(landed.cells) == in_order(plan_.landing) &&
             spin_of(landed, how, state.stack, board.rules().spins) >= plan_.spin;
    }
    board.act(action, ignored);
  }
  return true;
}

// Finds another way to the same landing, which costs far less than a search, or drops the plan.
bool BotController::reroute(const Board& board) {
  if (!plan_.landing.empty() && !board.rules().is_pit()) {
    Board ready = board;
    Events ignored;
    plan_.actions = {Action::hard_drop};
    if (plan_holds_ && ready.act(Action::hold, ignored)) {
      plan_.actions = {Action::hold, Action::hard_drop};
    }
    if (leads_to_landing(board)) return true;
    const BoardState& state = ready.state();
    const auto route = ready.is_falling() ? route_to(state.falling.piece, state.stack,
                                                     board.rules(), plan_.landing, plan_.spin)
                                          : std::nullopt;
    if (route) {
      plan_.actions.insert(plan_.actions.end() - 1, route->begin(), route->end());
      return true;
    }
  }
  plan_ = {};
  return false;
}

// Spreads what is left of the plan evenly over what is left of the piece's time.
Tick BotController::tick_of_next_action() const {
  // A hold into an unseen piece is only the start of the turn.
  if (plan_.actions.back() != Action::hard_drop) return last_activity_;
  const Tick ticks_left = std::max(tempo_.due() - last_activity_, 0);
  return last_activity_ + ticks_left / static_cast<Tick>(plan_.actions.size());
}

}  // namespace linefall
