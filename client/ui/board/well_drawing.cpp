#include "client/ui/board/well_drawing.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "client/ui/board/flash.hpp"

namespace linefall::client::ui {
namespace {

// A smaller cell is a plain square: an edge or a grid would only blur it.
constexpr int min_detailed_cell = 7;
// The same for the sketches of a crowd, in units, so that a large window does not multiply the
// work.
constexpr int min_detailed_sketch_units = 5;
// The frame reddens over this many rows, and is all red when two are left.
constexpr int danger_rows = 5;

int hairline_of(int cell) { return std::max(cell / 24, 1); }

// A cell less its gap, which lies on the grid's lines.
Rect face_of(const Rect& box) {
  const int gap = box.width < min_detailed_cell ? 0 : hairline_of(box.width);
  return {box.x, box.y + gap, box.width - gap, box.height - gap};
}

// A bordered cell is the inverse of a flashing one.
Colour block_colour(Paint paint, const Theme& theme) {
  const bool is_inverse = theme.cells == CellStyle::bordered && paint != Paint::garbage;
  return is_inverse ? theme.flash_border : theme.colour_of(paint);
}

void draw_bordered_block(const Rect& box, Colour fill, Colour border, DrawList& list) {
  const Rect face = face_of(box);
  list.fill(face, fill);
  if (box.width < min_detailed_cell) return;
  const int line = std::max(box.width / 16, 1);
  const int step = box.width < 14 ? 1 : 2 * line;
  list.outline(face.inset(step), line, border);
  list.outline(face.inset(step + 2 * line), line, border);
}

void draw_pattern(const Rect& face, Paint paint, Colour colour, DrawList& list) {
  // By Paint. Each is three rows of three dots.
  constexpr std::array<unsigned, 10> patterns{0,
                                              0b010'010'010,
                                              0b111'101'111,
                                              0b010'111'010,
                                              0b001'010'100,
                                              0b100'010'001,
                                              0b000'111'000,
                                              0b101'000'101,
                                              0b000'010'000,
                                              0};
  const int dot = face.width / 5;
  const Rect area = face.centred({3 * dot, 3 * dot});
  for (int index = 0; index < 9; ++index) {
    if (!has_bit(patterns[static_cast<int>(paint)], 8 - index)) continue;
    list.fill({area.x + index % 3 * dot, area.y + index / 3 * dot, dot, dot}, colour);
  }
}

bool is_thumbnail(const SeatView& seat, const WellPlace& place, const Stage& stage) {
  return seat.is_sketch &&
         place.cell < std::max(min_detailed_cell, stage.px(min_detailed_sketch_units));
}

void draw_frame_and_grid(const SeatView& seat, const WellPlace& place, Canvas& canvas) {
  const Theme& theme = canvas.theme;
  const Rect& box = place.box;
  const int thickness = place.frame_thickness();
  // Open at the top, where the pieces come in.
  canvas.list.fill({box.x - thickness, box.y, box.width + 2 * thickness, box.height + thickness},
                   frame_colour_of(seat, theme));
  canvas.list.fill(box, theme.well);
  if (place.cell < min_detailed_cell || is_thumbnail(seat, place, canvas.stage)) return;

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
      const Rect box = place.box_of(cell);
      const FlashLook look = flash_look(board.flash, seat.tick, well, cell);
      if (look == FlashLook::gone) continue;
      if (look == FlashLook::white && !theme.fades_full_rows) {
        draw_bordered_block(box, theme.flash, theme.flash_border, canvas.list);
      } else {
        const float fade = theme.fades_full_rows ? flash_fade(board.flash, seat.tick, cell) : 0;
        draw_block(box, paint, seat.is_out() ? dimmed : fade, canvas);
      }
    }
  }
}

// Pieces have no colours in a sketch, so each run of cells in a row is one rectangle.
void draw_thumbnail_stack(const SeatView& seat, const WellPlace& place, Canvas& canvas) {
  const Stack& stack = seat.board.stack;
  const Theme& theme = canvas.theme;
  for (int y = 0; y < std::min(stack.height(), stack.well().height + rows_above_well); ++y) {
    for (auto rest = stack.filled(y); rest != 0;) {
      const int first = std::countr_zero(rest);
      const int length = std::countr_one(rest >> first);
      Rect run = place.box_of(cell_at(first, y));
      run.width *= length;
      const Colour colour = block_colour(stack.at(cell_at(first, y)), theme);
      canvas.list.fill(run, seat.is_out() ? mix(colour, theme.well, dimmed) : colour);
      // Adding its lowest bit carries through the run, and clears it.
      rest &= rest + (rest & (~rest + 1));
    }
  }
}

void draw_piece(const BoardView& board, const WellPlace& place, Canvas& canvas) {
  if (board.piece.cells.empty()) return;
  const Paint paint = paint_of(board.piece.shape);
  const Colour colour = block_colour(paint, canvas.theme);
  const int rows = board.stack.well().height + rows_above_well;
  for (const Cell cell : board.ghost()) {
    if (cell.y >= rows) continue;
    const Rect face = face_of(place.box_of(cell));
    canvas.list.fill(face, faded(colour, 0.1F));
    canvas.list.outline(face, std::max(place.cell / 14, 1), faded(colour, 0.75F));
  }
  for (const Cell cell : board.piece.cells) {
    if (cell.y < rows) draw_block(place.box_of(cell), paint, 0, canvas);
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
  if (is_thumbnail(seat, place, canvas.stage)) {
    draw_thumbnail_stack(seat, place, canvas);
  } else {
    draw_stack(seat, place, canvas);
    draw_piece(seat.board, place, canvas);
  }
}

void draw_block(const Rect& box, Paint paint, float fade, Canvas& canvas) {
  const Theme& theme = canvas.theme;
  const auto shown = [&](Colour colour) { return mix(colour, theme.well, fade); };
  const Colour colour = block_colour(paint, theme);
  const Rect face = face_of(box);
  if (theme.cells == CellStyle::bordered) {
    draw_bordered_block(box, shown(colour), shown(theme.flash), canvas.list);
  } else if (box.width < min_detailed_cell) {
    canvas.list.fill(face, shown(colour));
  } else {
    Rect body = face;
    canvas.list.fill(body.cut_top(std::max(box.width / 9, 1)),
                     shown(mix(colour, rgb(0xFFFFFF), 0.3F)));
    canvas.list.fill(body, shown(colour));
    if (theme.cells == CellStyle::patterned)
      draw_pattern(body, paint, shown(mix(colour, theme.well, 0.7F)), canvas.list);
  }
}

}  // namespace linefall::client::ui
