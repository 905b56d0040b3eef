#include "common/rules/movement.hpp"

#include "common/rules/kick_tables.hpp"

namespace linefall {
namespace {

// `m` is the box's side less one.
constexpr Cell turned_cell(Cell c, Action turn, int m) {
  switch (turn) {
    case Action::cw: return cell_at(c.y, m - c.x, c.z);
    case Action::ccw: return cell_at(m - c.y, c.x, c.z);
    case Action::flip: return cell_at(m - c.x, m - c.y, c.z);
    default: return c;
  }
}

constexpr int quarter_turns(Action turn) {
  switch (turn) {
    case Action::cw: return 1;
    case Action::flip: return 2;
    case Action::ccw: return 3;
    default: return 0;
  }
}

const KickOffsets& kick_offsets(const Piece& piece, Action turn, Kicks kicks) {
  if (kicks == Kicks::none || piece.shape == Shape::o) return no_kicks;
  const KickTable& i_kicks = kicks == Kicks::srs ? i_srs_kicks : i_srs_plus_kicks;
  const KickTable& table = piece.shape == Shape::i ? i_kicks : jlstz_kicks;
  const int from = static_cast<int>(piece.orientation);
  if (turn == Action::flip) return table.flip[from];
  return turn == Action::cw ? table.cw[from] : table.ccw[from];
}

std::optional<Piece> stepped(const Piece& piece, Cell step, const Stack& stack) {
  if (!stack.fits(piece.cells + step)) return std::nullopt;
  return piece.moved(step);
}

std::optional<Piece> slid(const Piece& piece, Cell step, const Stack& stack) {
  if (!stack.well().is_flat()) return std::nullopt;
  Cell offset;
  while (stack.fits(piece.cells + (offset + step))) offset = offset + step;
  if (offset == Cell{}) return std::nullopt;
  return piece.moved(offset);
}

}  // namespace

std::optional<Piece> shifted(const Piece& piece, Action action, const Stack& stack) {
  switch (action) {
    case Action::left: return stepped(piece, {.x = -1}, stack);
    case Action::right: return stepped(piece, {.x = 1}, stack);
    case Action::back: return stepped(piece, {.z = -1}, stack);
    case Action::front: return stepped(piece, {.z = 1}, stack);
    case Action::left_wall: return slid(piece, {.x = -1}, stack);
    case Action::right_wall: return slid(piece, {.x = 1}, stack);
    default: return std::nullopt;
  }
}

Piece turned_in_box(const Piece& piece, Action turn) {
  Piece result = piece;
  for (Cell& cell : result.cells) {
    cell = piece.origin + turned_cell(cell - piece.origin, turn, piece.box - 1);
  }
  const int quarters = static_cast<int>(piece.orientation) + quarter_turns(turn);
  result.orientation = static_cast<Orientation>(quarters % 4);
  return result;
}

std::optional<Turned> turned(const Piece& piece, Action action, const Stack& stack, Kicks kicks) {
  if (quarter_turns(action) == 0) return std::nullopt;
  if (action == Action::flip && kicks != Kicks::srs_plus) return std::nullopt;
  const Piece unkicked = turned_in_box(piece, action);
  const KickOffsets& offsets = kick_offsets(piece, action, kicks);
  for (int kick = 0; kick < offsets.size(); ++kick) {
    if (const auto moved = stepped(unkicked, offsets[kick], stack)) return Turned{*moved, kick};
  }
  return std::nullopt;
}

}  // namespace linefall
