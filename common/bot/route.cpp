#include "common/bot/route.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "common/bot/field.hpp"
#include "common/rules/cell_order.hpp"
#include "common/rules/movement.hpp"

namespace linefall {
namespace {

// Of two routes of one length, the one whose moves come earlier here wins. So a piece is turned,
// then carried, then dropped, as people do it.
constexpr std::array route_moves{Action::cw,    Action::ccw,        Action::flip,     Action::left,
                                 Action::right, Action::sonic_drop, Action::soft_drop};

class RouteSearch {
 public:
  RouteSearch(const Stack& stack, const Rules& rules, const Cells& landing, Spin spin)
      : stack_(stack), rules_(rules), landing_(in_order(landing)), spin_(spin) {}

  // Breadth first, so the route is the shortest that `moves` allow.
  std::optional<std::vector<Action>> shortest(const Piece& from, std::span<const Action> moves) {
    steps_ = {{.piece = from}};
    seen_ = {};
    if (arrives(steps_.front())) return actions_to(steps_.front());
    see(from);
    for (int index = 0; index < std::ssize(steps_); ++index) {
      for (const Action move : moves) {
        const auto next = step_from(index, move);
        if (!next) continue;
        // Asked even of a place seen before, since the spin depends on the way in.
        if (arrives(*next)) return actions_to(*next);
        if (see(next->piece)) steps_.push_back(*next);
      }
    }
    return std::nullopt;
  }

 private:
  struct Step {
    Piece piece;
    int previous = -1;
    Action move = Action::hard_drop;
    LastMove how = LastMove::other;
  };

  std::optional<Step> step_from(int index, Action move) const {
    const Piece& piece = steps_[index].piece;
    if (move == Action::sonic_drop || move == Action::soft_drop) {
      const int room = stack_.drop_distance(piece.cells);
      if (room == 0) return std::nullopt;
      return Step{piece.moved(cell_at(0, move == Action::soft_drop ? -1 : -room)), index, move};
    }
    if (const auto shift = shifted(piece, move, stack_)) return Step{*shift, index, move};
    if (const auto turn = turned(piece, move, stack_, rules_.kicks)) {
      return Step{turn->piece, index, move, move_of_kick(turn->kick)};
    }
    return std::nullopt;
  }

  // Whether a hard drop from here does what is wanted.
  bool arrives(const Step& step) const {
    const Cell lowest = std::ranges::min(step.piece.cells);
    if (lowest.x != landing_.front().x) return false;
    const Piece landed = dropped(step.piece, stack_);
    if (in_order(landed.cells) != landing_) return false;
    const LastMove how = landed.origin == step.piece.origin ? step.how : LastMove::other;
    return spin_of(landed, how, stack_, rules_.spins) == spin_;
  }

  // True the first time only.
  bool see(const Piece& piece) {
    const Cell lowest = std::ranges::min(piece.cells);
    Column& rows = seen_[static_cast<int>(piece.orientation)].columns[lowest.x];
    const bool is_new = !has_bit(rows, lowest.y);
    rows |= bit(lowest.y);
    return is_new;
  }

  std::vector<Action> actions_to(Step step) const {
    std::vector<Action> actions;
    for (; step.previous >= 0; step = steps_[step.previous]) actions.push_back(step.move);
    std::ranges::reverse(actions);
    return actions;
  }

  const Stack& stack_;
  const Rules& rules_;
  Cells landing_;
  Spin spin_;
  std::vector<Step> steps_;
  std::array<Field, 4> seen_;  // For each orientation, where the piece's first cell has been.
};

}  // namespace

std::optional<std::vector<Action>> route_to(const Piece& from, const Stack& stack,
                                            const Rules& rules, const Cells& landing, Spin spin) {
  if (landing.size() != from.cells.size()) return std::nullopt;
  RouteSearch search(stack, rules, landing, spin);
  for (const std::size_t drops_left_out : {2U, 1U, 0U}) {
    const auto moves = std::span(route_moves).first(route_moves.size() - drops_left_out);
    if (auto route = search.shortest(from, moves)) return route;
  }
  return std::nullopt;
}

}  // namespace linefall
