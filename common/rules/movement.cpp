#include "common/rules/movement.hpp"

#include <algorithm>

#include "common/rules/tetrominoes.hpp"

namespace linefall {
namespace {

Cell stepped(const Piece& piece, Cell step, const Stack& stack) {
  return stack.fits(piece.cells, step) ? step : Cell{};
}

Cell slid(const Piece& piece, Cell step, const Stack& stack) {
  Cell offset;
  if (!stack.well().is_flat()) return offset;
  while (stack.fits(piece.cells, offset + step)) offset = offset + step;
  return offset;
}

// What brings cells that stick out through a side wall or the floor straight back in.
Cell push_inside(const Cells& cells, const Well& well) {
  Cell push;
  for (const Cell cell : cells) {
    const Cell at = cell + push;
    const Cell inside = cell_at(std::clamp<int>(at.x, 0, well.width - 1), std::max<int>(at.y, 0),
                                std::clamp<int>(at.z, 0, well.depth - 1));
    push = push + (inside - at);
  }
  return push;
}

std::optional<Turned> turned_in_pit(const Piece& piece, Action turn, const Stack& stack,
                                    Kicks kicks) {
  if (turn == Action::flip) return std::nullopt;
  Piece unkicked = turned_in_box(piece, turn);
  unkicked.orientation = Orientation::north;
  const Cell push = kicks == Kicks::walls ? push_inside(unkicked.cells, stack.well()) : Cell{};
  if (!stack.fits(unkicked.cells, push)) return std::nullopt;
  return Turned{unkicked.moved(push)};
}

}  // namespace

Cell shift_of(const Piece& piece, Action action, const Stack& stack) {
  switch (action) {
    case Action::left: return stepped(piece, {.x = -1}, stack);
    case Action::right: return stepped(piece, {.x = 1}, stack);
    case Action::back: return stepped(piece, {.z = -1}, stack);
    case Action::front: return stepped(piece, {.z = 1}, stack);
    case Action::left_wall: return slid(piece, {.x = -1}, stack);
    case Action::right_wall: return slid(piece, {.x = 1}, stack);
    default: return {};
  }
}

std::optional<Piece> shifted(const Piece& piece, Action action, const Stack& stack) {
  const Cell shift = shift_of(piece, action, stack);
  if (shift == Cell{}) return std::nullopt;
  return piece.moved(shift);
}

Piece turned_in_box(const Piece& piece, Action turn) {
  Piece result = piece;
  for (Cell& cell : result.cells) {
    cell = piece.origin + turned_cell(cell - piece.origin, turn, piece.box - 1);
  }
  result.orientation = orientation_after(piece.orientation, turn);
  return result;
}

std::optional<Turned> turned(const Piece& piece, Action action, const Stack& stack, Kicks kicks) {
  if (!is_turn(action)) return std::nullopt;
  if (!stack.well().is_flat()) return turned_in_pit(piece, action, stack, kicks);
  const Piece unkicked = turned_in_box(piece, action);
  const KickOffsets offsets = kick_offsets(piece.shape, piece.orientation, action, kicks);
  for (int kick = 0; kick < offsets.size(); ++kick) {
    if (stack.fits(unkicked.cells, offsets[kick]))
      return Turned{unkicked.moved(offsets[kick]), kick};
  }
  return std::nullopt;
}

}  // namespace linefall
