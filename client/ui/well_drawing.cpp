#include "client/ui/well_drawing.hpp"

#include <algorithm>

#include "client/ui/flash.hpp"

namespace linefall::client::ui {
namespace {

// A smaller cell is a plain square: an edge or a grid would only blur it.
constexpr int min_detailed_cell = 7;
// The frame reddens over this many rows, and is all red when two are left.
constexpr int danger_rows = 5;

int hairline_of(int cell) { return std::max(cell / 24, 1); }

// A cell less its gap, which lies on the grid's lines.
Rect face_of(const Rect& box) {
  const int gap = box.width < min_detailed_cell ? 0 : hairline_of(box.width);
  return {box.x, box.y + gap, box.width - gap, box.height - gap};
}

void draw_flashing_block(const Rect& box, Canvas& canvas) {
  const Rect face = face_of(box);
  canvas.list.fill(face, canvas.theme.flash);
  if (box.width < min_detailed_cell) return;
  const int line = std::max(box.width / 16, 1);
  const int step = box.width < 14 ? 1 : 2 * line;
  canvas.list.outline(face.inset(step), line, canvas.theme.flash_border);
  canvas.list.outline(face.inset(step + 2 * line), line, canvas.theme.flash_border);
}

void draw_frame_and_grid(const SeatView& seat, const WellPlace& place, Canvas& canvas) {
  const Theme& theme = canvas.theme;
  const Rect& box = place.box;
  const int thickness = place.frame_thickness();
  // Open at the top, where the pieces come in.
  canvas.list.fill({box.x - thickness, box.y, box.width + 2 * thickness, box.height + thickness},
                   frame_colour_of(seat, theme));
  canvas.list.fill(box, theme.well);
  if (place.cell < min_detailed_cell) return;

  const int line = hairline_of(place.cell);
  for (int x = box.x + place.cell; x < box.right(); x += place.cell) {
    canvas.list.fill({x - line, box.y, line, box.height}, theme.grid);
  }
  for (int y = box.y; y < box.bottom(); y += place.cell) {
    canvas.list.fill({box.x, y, box.width, line}, theme.grid);
  }
}

void draw_stack(const SeatView& seat, const WellPlace& place, Canvas& canvas) {
  const BoardView& board = seat.board;
  const Theme& theme = canvas.theme;
  const Well& well = board.stack.well();
  for (int y = 0; y < std::min(board.stack.height(), well.height + rows_above_well); ++y) {
    for (int x = 0; x < well.width; ++x) {
      const Cell cell = cell_at(x, y);
      const Paint paint = board.stack.at(cell);
      if (paint == Paint::empty) continue;
      const Colour colour = theme.colour_of(paint);
      switch (flash_look(board.flash, seat.tick, well, cell)) {
        case FlashLook::plain:
          draw_block(place.box_of(cell), seat.is_out() ? mix(colour, theme.well, 0.7F) : colour,
                     canvas.list);
          break;
        case FlashLook::white: draw_flashing_block(place.box_of(cell), canvas); break;
        case FlashLook::gone: break;
      }
    }
  }
}

void draw_piece(const BoardView& board, const WellPlace& place, Canvas& canvas) {
  if (board.piece.cells.empty()) return;
  const Colour colour = canvas.theme.colour_of(paint_of(board.piece.shape));
  const int rows = board.stack.well().height + rows_above_well;
  for (const Cell cell : board.ghost()) {
    if (cell.y >= rows) continue;
    const Rect face = face_of(place.box_of(cell));
    canvas.list.fill(face, faded(colour, 0.1F));
    canvas.list.outline(face, std::max(place.cell / 14, 1), faded(colour, 0.75F));
  }
  for (const Cell cell : board.piece.cells) {
    if (cell.y < rows) draw_block(place.box_of(cell), colour, canvas.list);
  }
}

}  // namespace

Colour frame_colour_of(const SeatView& seat, const Theme& theme) {
  if (seat.is_out()) return theme.line;
  const BoardView& board = seat.board;
  const int room = board.stack.well().height - board.stack.height() - board.waiting_rows();
  const unsigned team = seat.player.team();
  return mix(team == 0 ? theme.frame : theme.colour_of_team(team), theme.danger,
             static_cast<float>(std::clamp(danger_rows + 2 - room, 0, danger_rows)) / danger_rows);
}

void draw_well(const SeatView& seat, const WellPlace& place, Canvas& canvas) {
  draw_frame_and_grid(seat, place, canvas);
  draw_stack(seat, place, canvas);
  draw_piece(seat.board, place, canvas);
}

void draw_block(const Rect& box, Colour colour, DrawList& list) {
  Rect face = face_of(box);
  if (box.width >= min_detailed_cell) {
    list.fill(face.cut_top(std::max(box.width / 9, 1)), mix(colour, rgb(0xFFFFFF), 0.3F));
  }
  list.fill(face, colour);
}

}  // namespace linefall::client::ui
