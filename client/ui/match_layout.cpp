#include "client/ui/match_layout.hpp"

#include <algorithm>
#include <array>

namespace linefall::client::ui {
namespace {

constexpr Rect boards_area{8, 44, 944, 488};  // The stage, less the status bar.
// Whatever its size, a pit is drawn in the room of this many cells.
constexpr Size pit_footprint{15, 19};
constexpr int max_pit_side_cells = 5;
constexpr int max_seats_without_wings = 6;

// What surrounds a well at some detail, and the smallest cell at which that is worth showing.
struct Trim {
  Detail detail = Detail::well;
  int side_cells = 0;
  int name_units = 0;
  int statistics_units = 0;
  int min_cell_units = 0;
};

constexpr Trim full_trim{Detail::statistics, 6, 24, 48, 17};
constexpr std::array trims{full_trim, Trim{Detail::side_pieces, 4, 20, 0, 9},
                           Trim{Detail::name, 0, 20, 0, 6}, Trim{}};

struct Grid {
  Trim trim;
  int columns = 1;
  int cell = 0;
};

class BoardPlacer {
 public:
  BoardPlacer(const Well& well, const Stage& stage)
      : well_(well),
        footprint_(well.is_flat() ? Size{well.width, well.height} : pit_footprint),
        stage_(stage) {}

  // The most detail that leaves the cells large enough, and then the largest cells.
  Grid best_grid(int count, const Rect& area) const {
    Grid best;
    for (const Trim& trim : trims) {
      best = {trim};
      for (int columns = 1; columns <= count; ++columns) {
        const int cell = cell_for(trim, {area.width / columns, area.height / rows(count, columns)});
        if (cell > best.cell) best = {trim, columns, cell};
      }
      if (best.cell >= stage_.px(trim.min_cell_units)) break;
    }
    return best;
  }

  void fill(const Grid& grid, int count, const Rect& area, std::vector<BoardPlace>& places) const {
    if (count == 0) return;
    const Size slot{area.width / grid.columns, area.height / rows(count, grid.columns)};
    for (int index = 0; index < count; ++index) {
      const int row = index / grid.columns;
      // A last row that is not full is centred.
      const int in_row = std::min(grid.columns, count - row * grid.columns);
      const int x =
          area.x + (area.width - in_row * slot.width) / 2 + index % grid.columns * slot.width;
      places.push_back(place(grid, {x, area.y + row * slot.height, slot.width, slot.height}));
    }
  }

  void fill(int count, const Rect& area, std::vector<BoardPlace>& places) const {
    fill(best_grid(count, area), count, area, places);
  }

 private:
  static int rows(int count, int columns) { return (count + columns - 1) / columns; }

  int px_or_none(int units) const { return units == 0 ? 0 : stage_.px(units); }
  // A cell on each side holds the frame, with the meter on the left; one more is under the floor.
  int cells_across(const Trim& trim) const { return footprint_.width + 2 * (side_cells(trim) + 1); }
  int side_cells(const Trim& trim) const {
    return well_.is_flat() ? trim.side_cells : std::min(trim.side_cells, max_pit_side_cells);
  }
  int cells_down() const { return footprint_.height + rows_above_well + 1; }
  int text_height(const Trim& trim) const {
    return px_or_none(trim.name_units) + px_or_none(trim.statistics_units);
  }

  int cell_for(const Trim& trim, Size slot) const {
    return std::min(slot.width / cells_across(trim),
                    (slot.height - text_height(trim)) / cells_down());
  }

  BoardPlace place(const Grid& grid, const Rect& slot) const {
    const Trim& trim = grid.trim;
    const int cell = grid.cell;
    BoardPlace board{
        .detail = trim.detail,
        .box = slot.centred({cells_across(trim) * cell, cells_down() * cell + text_height(trim)})};
    Rect rest = board.box;
    const int margin = (side_cells(trim) + 1) * cell;
    board.name = rest.cut_top(px_or_none(trim.name_units)).inset(margin, 0);
    rest.cut_top(rows_above_well * cell);
    Rect body = rest.cut_top(footprint_.height * cell);
    rest.cut_top(cell / 2);
    board.statistics = rest.cut_top(px_or_none(trim.statistics_units)).inset(margin - cell, 0);

    board.left = body.cut_left(side_cells(trim) * cell);
    board.right = body.cut_right(side_cells(trim) * cell);
    board.well = {body.inset(cell, 0), cell, body.height / well_.height};
    const int meter_width = std::max(cell * 2 / 5, 1);
    board.meter = {board.well.box.x - board.well.frame_thickness() - meter_width, body.y,
                   meter_width, body.height};
    return board;
  }

  Well well_;
  Size footprint_;
  Stage stage_;
};

}  // namespace

std::vector<BoardPlace> lay_out_boards(int seats, std::optional<int> featured, const Well& well,
                                       const Stage& stage) {
  const BoardPlacer placer(well, stage);
  std::vector<BoardPlace> places;
  Rect units = boards_area;
  if (!well.is_flat()) units.height = pit_buttons_area.y - units.y;
  const Rect area = stage.px(units);
  Rect rest = area;
  if (!featured || seats <= 2) {
    placer.fill(seats, area, places);
  } else if (seats <= max_seats_without_wings) {
    placer.fill(1, rest.cut_left(area.width / 2), places);
    placer.fill(seats - 1, rest, places);
  } else {
    const Rect left_wing = rest.cut_left(area.width * 11 / 40);
    const Rect right_wing = rest.cut_right(left_wing.width);
    const int on_left = seats / 2;
    const Grid wings = placer.best_grid(on_left, left_wing);
    placer.fill(1, rest, places);
    placer.fill(wings, on_left, left_wing, places);
    placer.fill(wings, seats - 1 - on_left, right_wing, places);
  }
  // The first place is the featured one.
  if (featured) std::rotate(places.begin(), places.begin() + 1, places.begin() + *featured + 1);
  return places;
}

}  // namespace linefall::client::ui
