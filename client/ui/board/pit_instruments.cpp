#include "client/ui/board/pit_instruments.hpp"

#include <algorithm>
#include <bit>
#include <string>

namespace linefall::client::ui {
namespace {

constexpr int min_tile_units_for_digits = 15;

struct Pillar {
  int height = 0;
  bool has_hole = false;
};

Pillar pillar_at(const Stack& stack, Cell column) {
  Pillar pillar;
  for (int y = 0; y < stack.height(); ++y) {
    if (!stack.is_solid(column + cell_at(0, y))) continue;
    if (pillar.height < y) pillar.has_hole = true;
    pillar.height = y + 1;
  }
  return pillar;
}

void draw_tile(const BoardView& board, Cell column, int lowest, const Rect& tile, Canvas& canvas) {
  const Theme& theme = canvas.theme;
  const Pillar pillar = pillar_at(board.stack, column);
  const bool is_open = pillar.height == lowest;
  Colour colour = theme.backdrop;
  if (!is_open) {
    const Cell top = column + cell_at(0, pillar.height - 1);
    colour = theme.colour_of_cube(top.y, board.stack.at(top));
  }
  canvas.list.fill(tile, colour);
  const auto is_over_it = [&](Cell cube) { return cube.x == column.x && cube.z == column.z; };
  if (std::ranges::any_of(board.piece.cells, is_over_it)) {
    canvas.list.fill(tile, faded(theme.flash, 0.25F));
    canvas.list.outline(tile, std::max(tile.width / 9, 1), theme.flash);
  }
  if (pillar.has_hole) {
    const int dot = std::max(tile.width / 3, 3);
    const Rect corner{tile.right() - dot, tile.y, dot, dot};
    canvas.list.fill(corner, theme.backdrop);
    canvas.list.fill(corner.inset(1), theme.danger);
  }
  if (!is_open && tile.width >= canvas.stage.px(min_tile_units_for_digits)) {
    canvas.text(tile, std::to_string(pillar.height),
                {.size = small_text,
                 .colour = theme.backdrop,
                 .weight = Weight::bold,
                 .align = Align::centre});
  }
}

}  // namespace

void draw_gauge(const BoardView& board, const Rect& box, Canvas& canvas) {
  const Well& well = board.stack.well();
  const int step = box.height / well.height;
  Rect rest = box;
  for (int y = 0; y < well.height; ++y) {
    Rect bar = rest.cut_bottom(step);
    bar.cut_top(std::max(step / 8, 1));
    const Colour colour = has_bit(board.flash.layers, y)
                              ? canvas.theme.flash
                              : canvas.theme.colour_of_cube(y, Paint::plain);
    canvas.list.fill(bar, mix(canvas.theme.panel, colour, 0.1F));
    bar.width = bar.width * std::popcount(board.stack.filled(y)) / well.layer_cells();
    canvas.list.fill(bar, colour);
  }
}

void draw_plan(const BoardView& board, const Camera& camera, const Rect& box, Canvas& canvas) {
  const Well& well = board.stack.well();
  int lowest = well.ceiling;
  for (int index = 0; index < well.layer_cells(); ++index) {
    lowest = std::min(lowest, pillar_at(board.stack, well.cell_in_layer(0, index)).height);
  }
  const Well seen = camera.as_seen(well);
  const int line = canvas.stage.px(1);
  const int step = (box.width - line) / std::max(well.width, well.depth);
  const Rect grid = box.centred({seen.width * step + line, seen.depth * step + line});
  canvas.list.fill(grid, canvas.theme.frame);
  for (int index = 0; index < seen.layer_cells(); ++index) {
    const Cell at = seen.cell_in_layer(0, index);
    const Rect tile{grid.x + at.x * step + line, grid.y + at.z * step + line, step - line,
                    step - line};
    draw_tile(board, camera.column_at(at.x, at.z, well), lowest, tile, canvas);
  }
}

}  // namespace linefall::client::ui
