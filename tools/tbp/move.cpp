#include "tools/tbp/move.hpp"

#include <utility>

#include "common/bot/route.hpp"
#include "common/rules/movement.hpp"

namespace linefall::tbp {
namespace {

// Facing north, from the centre.
Cells cells_around_centre(Shape shape) {
  switch (shape) {
    case Shape::i: return {{-1, 0}, {0, 0}, {1, 0}, {2, 0}};
    case Shape::o: return {{0, 0}, {1, 0}, {0, 1}, {1, 1}};
    case Shape::t: return {{-1, 0}, {0, 0}, {1, 0}, {0, 1}};
    case Shape::s: return {{-1, 0}, {0, 0}, {0, 1}, {1, 1}};
    case Shape::z: return {{0, 0}, {1, 0}, {-1, 1}, {0, 1}};
    case Shape::j: return {{-1, 0}, {0, 0}, {1, 0}, {-1, 1}};
    case Shape::l: return {{-1, 0}, {0, 0}, {1, 0}, {1, 1}};
  }
  return {};
}

SearchResult drop_after(std::vector<Action> actions, Board board) {
  Events ignored;
  for (const Action action : actions) board.act(action, ignored);
  actions.push_back(Action::hard_drop);
  const BoardState& state = board.state();
  const Piece landed = dropped(state.falling.piece, state.stack);
  const LastMove last = landed == state.falling.piece ? state.falling.last_move : LastMove::other;
  return {.actions = std::move(actions),
          .landing = landed.cells,
          .spin = spin_of(landed, last, state.stack, board.rules().spins)};
}

std::optional<SearchResult> result_with_falling_piece(const EngineMove& move, const Board& board) {
  const Piece& piece = board.state().falling.piece;
  if (!board.is_falling() || piece.shape != move.shape) return std::nullopt;
  for (const Spin spin : {Spin::full, Spin::mini, Spin::none}) {
    if (auto route = route_to(piece, board.state().stack, board.rules(), move.cells(), spin)) {
      return drop_after(std::move(*route), board);
    }
  }
  return std::nullopt;
}

bool is_in_hand(Shape shape, Board board) {
  if (board.state().falling.piece.shape == shape) return true;
  Events ignored;
  return board.act(Action::hold, ignored) && board.state().falling.piece.shape == shape;
}

}  // namespace

Cells EngineMove::cells() const {
  Cells around = cells_around_centre(shape);
  for (int turns = static_cast<int>(orientation); turns > 0; --turns) {
    for (Cell& cell : around) cell = cell_at(cell.y, -cell.x);
  }
  return around + centre;
}

std::optional<SearchResult> result_for(const EngineMove& move, const Board& board) {
  const Stack& stack = board.state().stack;
  if (!stack.fits(move.cells()) || stack.drop_distance(move.cells()) > 0) return std::nullopt;
  if (auto result = result_with_falling_piece(move, board)) return result;

  Board after_hold = board;
  Events ignored;
  if (!after_hold.act(Action::hold, ignored)) return std::nullopt;
  std::optional<SearchResult> result = result_with_falling_piece(move, after_hold);
  if (result) result->actions.insert(result->actions.begin(), Action::hold);
  return result;
}

std::string_view fault_of(const EngineMove& move, const Board& board) {
  const Stack& stack = board.state().stack;
  if (!is_in_hand(move.shape, board)) return "is not a piece in hand";
  if (!Stack(stack.well()).fits(move.cells())) return "sticks out of the well";
  if (!stack.fits(move.cells())) return "overlaps the stack";
  return stack.drop_distance(move.cells()) > 0 ? "floats" : "is unreachable";
}

bool was_legal_at_spawn(const EngineMove& move, const Board& board) {
  BoardState state = board.state();
  state.falling.piece = spawned(state.falling.piece.shape, state.stack.well());
  return state.stack.fits(state.falling.piece.cells) &&
         result_with_falling_piece(move, Board(board.rules(), state));
}

SearchResult plain_drop(const Board& board) { return drop_after({}, board); }

}  // namespace linefall::tbp
