#include "common/view/board_diff.hpp"

#include "common/rules/overloaded.hpp"

namespace linefall {
namespace {

template <typename Part>
void note_if_changed(const Part& before, const Part& after, std::optional<Part>& change) {
  if (before != after) change = after;
}

void change_stack(const Placed& placed, Stack& stack) {
  for (const Cell cell : placed.cells) {
    if (stack.is_solid(cell)) throw BadDiff("a piece locked into a cell that is taken");
    stack.paint(cell, paint_of(placed.shape));
  }
}

void change_stack(const Collapsed& collapsed, Stack& stack) { stack.collapse(collapsed.layers); }

void change_stack(const Rose& rose, Stack& stack) {
  for (const int hole : rose.holes) {
    if (!stack.can_rise()) throw BadDiff("garbage rose through the ceiling");
    stack.rise(hole);
  }
}

}  // namespace

Placed placed_by(const Locked& lock) {
  return {lock.shape,      lock.cells,         lock.clear.lines,
          lock.clear.spin, lock.clear.perfect, lock.streaks};
}

BoardDiff diff_of(const BoardView& before, const Board& board, const Events& events) {
  // Filled in part by part: braces would zero all its room first, and most diffs are empty.
  BoardDiff diff;
  diff.tick = board.tick() - 1;
  note_if_changed(before.piece, piece_view_of(board), diff.piece);
  note_if_changed(before.flash, flash_of(board), diff.flash);
  note_if_changed(before.side_pieces, side_pieces_of(board), diff.side_pieces);
  note_if_changed(before.meter, meter_of(board), diff.meter);
  note_if_changed(before.tally, tally_of(board), diff.tally);
  if (!before.ending) diff.ending = ending_of(board);
  const Overloaded note{[&](const Locked& lock) { diff.changes.emplace_back(placed_by(lock)); },
                        [&](const Collapsed& collapsed) { diff.changes.emplace_back(collapsed); },
                        [&](const Rose& rose) { diff.changes.emplace_back(rose); },
                        [](const auto& /*leaves_the_stack_alone*/) {}};
  for (const Event& event : events) std::visit(note, event);
  return diff;
}

void apply_diff(const BoardDiff& diff, BoardView& view) {
  for (const StackChange& change : diff.changes) {
    std::visit([&](const auto& kind) { change_stack(kind, view.stack); }, change);
  }
  if (diff.piece) view.piece = *diff.piece;
  if (diff.flash) view.flash = *diff.flash;
  if (diff.side_pieces) view.side_pieces = *diff.side_pieces;
  if (diff.meter) view.meter = *diff.meter;
  if (diff.tally) view.tally = *diff.tally;
  if (diff.ending) view.ending = diff.ending;
}

}  // namespace linefall
