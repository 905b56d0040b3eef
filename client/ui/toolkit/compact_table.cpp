#include "client/ui/toolkit/compact_table.hpp"

#include <algorithm>
#include <vector>

namespace linefall::client::ui {
namespace {

constexpr int cell_gap = 4;
constexpr int table_padding = 8;
constexpr int cell_line_height = 20;
constexpr int title_line_height = 16;
constexpr int widest_short_cell = 100;

struct CellPlace {
  int line = 0;
  int x = 0;
  int width = 0;
  Align align = Align::left;
};

std::vector<CellPlace> wrapped_cells(std::span<const Column> columns, int width) {
  std::vector<CellPlace> cells;
  cells.reserve(columns.size());
  int line = 0;
  int x = 0;
  for (const Column& column : columns) {
    if (x > 0 && x + column.width > width) {
      ++line;
      x = 0;
    }
    cells.push_back({line, x, column.width, x == 0 ? Align::left : column.align});
    x += column.width + cell_gap;
  }
  return cells;
}

// On as few lines as hold them, which are as even as can be, and each stretched to `width`.
std::vector<CellPlace> place_cells(std::span<const Column> columns, int width) {
  const int last_line = wrapped_cells(columns, width).back().line;
  int narrowed = width;
  while (narrowed > 0 && wrapped_cells(columns, narrowed - 8).back().line == last_line)
    narrowed -= 8;
  std::vector<CellPlace> cells = wrapped_cells(columns, narrowed);
  std::vector<int> ends(last_line + 1);
  for (const CellPlace& cell : cells) ends[cell.line] = cell.x + cell.width;
  for (CellPlace& cell : cells) {
    // Short cells that end their lines stand under one another.
    const bool ends_line = cell.x > 0 && cell.x + cell.width == ends[cell.line];
    if (last_line > 0 && ends_line && cell.width <= widest_short_cell) cell.align = Align::right;
    cell.x = cell.x * width / ends[cell.line];
    cell.width = cell.width * width / ends[cell.line];
  }
  return cells;
}

Rect cell_box(const CellPlace& cell, const Rect& lines, int line_height) {
  return {lines.x + table_padding + cell.x, lines.y + cell.line * line_height, cell.width,
          line_height};
}

}  // namespace

void add_compact_table(std::span<const Column> columns, std::span<const TableRow> rows,
                       const TableShape& shape, const std::function<void(int, Rect)>& add_buttons,
                       Page& page) {
  const int buttons_width = add_buttons ? shape.compact_buttons_width : 0;
  const std::vector<CellPlace> cells =
      place_cells(columns, page.flow->width() - 2 * table_padding - buttons_width);
  const int lines = cells.back().line + 1;
  const int row_height = std::max(lines * cell_line_height + table_padding, touch_target);
  const int titles_height = lines * title_line_height;

  Rect area;
  const FixedArea fixed(page, area,
                        titles_height + static_cast<int>(rows.size()) * (row_height + cell_gap));
  const Rect titles = area.cut_top(titles_height);
  for (std::size_t index = 0; index < columns.size(); ++index) {
    page.text(cell_box(cells[index], titles, title_line_height), columns[index].title,
              {.size = small_text, .colour = page.canvas.theme.quiet, .align = cells[index].align});
  }
  for (int number = 0; number < std::ssize(rows); ++number) {
    const TableRow& row = rows[number];
    area.cut_top(cell_gap);
    Rect box = area.cut_top(row_height);
    draw_row_plate(row, box, page.canvas);
    const Rect buttons = box.cut_right(buttons_width);
    const Rect text = box.centred({box.width, lines * cell_line_height});
    for (std::size_t index = 0; index < columns.size(); ++index) {
      Column column = columns[index];
      column.align = cells[index].align;
      draw_cell(row, index, column, cell_box(cells[index], text, cell_line_height), page.canvas);
    }
    if (row.command) page.add(row.id, box, Hotspot{*row.command});
    if (add_buttons) add_buttons(number, buttons);
  }
}

}  // namespace linefall::client::ui
