#include "common/bot/landings.hpp"

#include "common/rules/movement.hpp"

namespace linefall {
namespace {

Stack stack_of(const Field& field) {
  Stack stack;
  for (int x = 0; x < flat_well.width; ++x) {
    for (Column rows = field.columns[x]; rows != 0; rows &= rows - 1) {
      stack.paint(cell_at(x, std::countr_zero(rows)), Paint::plain);
    }
  }
  return stack;
}

}  // namespace

Landings landings(const Field& field, Shape shape, const Rules& rules) {
  const Stack stack = stack_of(field);
  const Piece piece = spawned(shape, flat_well);
  if (!stack.fits(piece.cells)) return {};
  const Piece lower = piece.moved({.y = -1});
  return landings(field, stack.fits(lower.cells) ? lower : piece, rules);
}

Landings landings(const Field& field, const Piece& falling, const Rules& rules) {
  const Stack stack = stack_of(field);
  Landings found{.shape = falling.shape};
  std::array<std::array<Column, 10>, 4> seen{};
  std::array<Piece, 1600> open;
  int opened = 0;
  const auto reach = [&](const Piece& piece, LastMove how) {
    const Form& form = form_of(piece.shape, piece.orientation);
    const Cell at = piece.origin + form.corner;
    if (!stack.fits(piece.cells + Cell{.y = -1})) {
      int twin = 0;
      while (forms[tetromino_index(piece.shape)][twin].cells != form.cells) ++twin;
      const int spin = static_cast<int>(spin_of(piece, how, stack, rules.spins));
      found.corners[spin][twin][at.x] |= bit(at.y);
    }
    Column& rows = seen[static_cast<int>(piece.orientation)][at.x];
    if (!has_bit(rows, at.y)) open[opened++] = piece;
    rows |= bit(at.y);
  };
  reach(falling, LastMove::other);
  while (opened > 0) {
    const Piece piece = open[--opened];
    for (const Cell step : {Cell{-1, 0}, Cell{1, 0}, Cell{0, -1}}) {
      if (stack.fits(piece.cells + step)) reach(piece.moved(step), LastMove::other);
    }
    for (const Action turn : {Action::cw, Action::ccw, Action::flip}) {
      if (const auto to = turned(piece, turn, stack, rules.kicks)) {
        reach(to->piece, move_of_kick(to->kick));
      }
    }
  }
  return found;
}

}  // namespace linefall
