#include "client/ui/match/match_layout.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "client/core/round/round_facts.hpp"
#include "common/wire/limits.hpp"

namespace linefall::client::ui {
namespace {

constexpr Rect boards_area{8, 44, 944, 488};  // The stage, less the status bar.
constexpr Rect watched_area{8, 42, 944, 466};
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
  int rows_for_pieces = 0;  // Over the well, in place of the cells at its sides.
};

constexpr Trim full_trim{Detail::statistics, 6, 24, 40, 17};
constexpr std::array trims{full_trim, Trim{Detail::side_pieces, 4, 20, 16, 8},
                           Trim{Detail::name, 0, 20, 0, 6}, Trim{}};

constexpr Trim narrow_trim{Detail::side_pieces, 0, 24, 16, 0, 2};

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

  // The most detail that leaves the cells large enough, then the largest cells, and then the
  // fullest last row.
  Grid best_grid(int count, const Rect& area, Detail most = Detail::statistics) const {
    Grid best;
    for (const Trim& trim : trims) {
      if (trim.detail > most) continue;
      best = {trim};
      for (int columns = 1; columns <= count; ++columns) {
        const int cell = cell_for(trim, {area.width / columns, area.height / rows(count, columns)});
        const bool is_neater = empty_slots(count, columns) < empty_slots(count, best.columns);
        if (cell > best.cell || (cell == best.cell && is_neater)) best = {trim, columns, cell};
      }
      if (best.cell >= stage_.px(trim.min_cell_units)) break;
    }
    return best;
  }

  // Two flat wells side by side, as large as the width allows. Its cell is 0 for pits.
  Grid narrow_pair(const Rect& area) const {
    const int cell = well_.is_flat() ? cell_for(narrow_trim, {area.width / 2, area.height}) : 0;
    return {narrow_trim, 2, cell};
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

  static int empty_slots(int count, int columns) { return rows(count, columns) * columns - count; }

  int px_or_none(int units) const { return units == 0 ? 0 : stage_.px(units); }
  // A cell on each side holds the frame, with the meter on the left; one more is under the floor.
  int cells_across(const Trim& trim) const { return footprint_.width + 2 * (side_cells(trim) + 1); }
  int side_cells(const Trim& trim) const {
    return well_.is_flat() ? trim.side_cells : std::min(trim.side_cells, max_pit_side_cells);
  }
  int cells_down(const Trim& trim) const {
    return footprint_.height + rows_above_well + trim.rows_for_pieces + 1;
  }
  int text_height(const Trim& trim) const {
    return px_or_none(trim.name_units) + px_or_none(trim.statistics_units);
  }

  int cell_for(const Trim& trim, Size slot) const {
    return std::min(slot.width / cells_across(trim),
                    (slot.height - text_height(trim)) / cells_down(trim));
  }

  BoardPlace place(const Grid& grid, const Rect& slot) const {
    const Trim& trim = grid.trim;
    const int cell = std::max(grid.cell, 1);
    BoardPlace board{.detail = trim.detail,
                     .box = slot.centred(
                         {cells_across(trim) * cell, cells_down(trim) * cell + text_height(trim)})};
    Rect rest = board.box;
    const int margin = (side_cells(trim) + 1) * cell;
    board.name = rest.cut_top(px_or_none(trim.name_units)).inset(margin, 0);
    Rect pieces = rest.cut_top(trim.rows_for_pieces * cell).inset(margin, 0);
    rest.cut_top(rows_above_well * cell);
    Rect body = rest.cut_top(footprint_.height * cell);
    rest.cut_top(cell / 2);
    board.statistics = rest.cut_top(px_or_none(trim.statistics_units)).inset(margin - cell, 0);
    if (trim.detail == Detail::side_pieces) {
      // So narrow a well has no room for words.
      board.name.width += margin - cell;
      board.statistics = board.statistics.inset(cell - margin, 0);
    }

    board.left = body.cut_left(side_cells(trim) * cell);
    board.right = body.cut_right(side_cells(trim) * cell);
    if (!pieces.empty()) {
      board.has_pieces_above = true;
      board.left = pieces.cut_left(5 * cell / 2);
      board.right = pieces.cut_right(7 * cell);
    }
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

// Puts the boards of some seats in an area, and keeps the places in the order of all the seats.
class SeatPlacer {
 public:
  SeatPlacer(const RoundView& round, const Stage& stage)
      : placer_(round.well, stage),
        // In a crowd, only the stack is known of a board that is not featured.
        most_for_the_rest_(round.seats.size() > max_focused_boards ? Detail::name
                                                                   : Detail::statistics),
        places_(round.seats.size()) {}

  Grid grid_for_the_rest(std::size_t count, const Rect& area) const {
    return placer_.best_grid(std::max(static_cast<int>(count), 1), area, most_for_the_rest_);
  }

  void put_featured(std::span<const int> seats, const Rect& area) {
    put(placer_.best_grid(static_cast<int>(seats.size()), area), seats, area);
  }

  void put_alike(std::span<const int> seats, const Rect& area) {
    put(grid_for_the_rest(seats.size(), area), seats, area);
  }

  void put_in_wings(const TwoSides& sides, const Rect& left, const Rect& right) {
    const Grid grid = grid_for_the_rest(sides.most(), left);
    put(grid, sides.left, left);
    put(grid, sides.right, right);
  }

  void put_stacked(std::span<const int> featured, const TwoSides& rest, Rect area) {
    if (featured.empty()) {
      const Grid pair = placer_.narrow_pair(area);
      if (rest.most() == 1 && pair.cell * 5 > placer_.best_grid(2, area).cell * 6) {
        put(pair, std::array{rest.left.front(), rest.right.front()}, area);
        return;
      }
      const Rect upper = area.cut_top(area.height / 2);
      put_in_wings(rest, upper, area.cut_top(upper.height));
      return;
    }
    std::vector<int> others = rest.left;
    others.insert(others.end(), rest.right.begin(), rest.right.end());
    if (!others.empty()) put_alike(others, area.cut_bottom(area.height / 3));
    put_featured(featured, area);
  }

  std::vector<BoardPlace> take() { return std::move(places_); }

 private:
  void put(const Grid& grid, std::span<const int> seats, const Rect& area) {
    std::vector<BoardPlace> places;
    placer_.fill(grid, static_cast<int>(seats.size()), area, places);
    for (std::size_t index = 0; index < seats.size(); ++index)
      places_[seats[index]] = places[index];
  }

  BoardPlacer placer_;
  Detail most_for_the_rest_;
  std::vector<BoardPlace> places_;
};

std::vector<int> seats_by_team(const RoundView& round) {
  std::vector<int> seats(round.seats.size());
  std::iota(seats.begin(), seats.end(), 0);
  std::ranges::stable_sort(seats, {}, [&](int seat) { return round.seats[seat].player.team(); });
  return seats;
}

TwoSides wings_around(const RoundView& round, std::span<const int> featured) {
  const auto is_featured = [&](int seat) { return std::ranges::count(featured, seat) > 0; };
  if (std::optional<TwoSides> sides = two_sides_of(round)) {
    std::erase_if(sides->left, is_featured);
    std::erase_if(sides->right, is_featured);
    return *sides;
  }
  std::vector<int> rest = seats_by_team(round);
  std::erase_if(rest, is_featured);
  const auto middle = rest.begin() + (std::ssize(rest) + 1) / 2;
  return {{rest.begin(), middle}, {middle, rest.end()}};
}

// In units. One board cannot use more than it is left; several get all that the wings can spare.
int wing_width(const SeatPlacer& placer, std::size_t featured, std::size_t in_wing, Rect area,
               const Stage& stage) {
  const int widest = 240 * area.width / watched_area.width;
  if (in_wing == 0) return 0;
  if (featured == 1) return widest;
  const int min_cell = stage.text_px(in_wing <= 4 ? 4 : 2);
  area.width = 56;
  while (area.width < widest && placer.grid_for_the_rest(in_wing, stage.px(area)).cell < min_cell)
    area.width += 8;
  return area.width;
}

Detail most_for_others(int seats) {
  return seats > max_focused_boards ? Detail::name : Detail::side_pieces;
}

// These two give the player's place first.
std::vector<BoardPlace> lay_out_upright(int seats, bool is_flat, Rect area,
                                        const BoardPlacer& placer, const Stage& stage) {
  constexpr int roomy_strip = 140;
  std::vector<BoardPlace> places;
  placer.fill(1, area, places);
  if (seats == 1) return places;
  const BoardPlace own = places.front();
  const int spare = area.height - own.box.height;
  Rect others = own.left;
  if (seats == 2 && is_flat && own.detail == Detail::side_pieces && spare < stage.px(roomy_strip)) {
    others.cut_top(4 * own.well.cell);  // Under the held piece.
  } else {
    others = area.cut_top(std::max(spare, stage.px(seats > max_focused_boards ? 96 : 72)));
    places.clear();
    placer.fill(1, area, places);
  }
  placer.fill(placer.best_grid(seats - 1, others, most_for_others(seats)), seats - 1, others,
              places);
  return places;
}

std::vector<BoardPlace> lay_out_sideways(int seats, Size corner, Rect area,
                                         const BoardPlacer& placer) {
  std::vector<BoardPlace> places;
  const Rect middle = area.inset(corner.width, 0);
  const Grid alone = placer.best_grid(1, middle);
  // With a gap, or the player's next pieces would touch the other's held one.
  const Rect half = Rect(middle).cut_left((middle.width - alone.cell) / 2);
  const Grid pair = placer.best_grid(1, half);
  if (seats == 2 && pair.trim.detail >= Detail::side_pieces && pair.cell * 10 >= alone.cell * 9) {
    placer.fill(pair, 1, half, places);
    placer.fill(pair, 1, Rect(middle).cut_right(half.width), places);
    return places;
  }
  placer.fill(alone, 1, middle, places);
  if (seats == 1) return places;
  area.cut_bottom(corner.height);
  const int wing = (area.width - places.front().box.width) / 2;
  const int on_right = seats / 2;
  const Rect right = area.cut_right(wing);
  const Grid wings = placer.best_grid(on_right, right, most_for_others(seats));
  placer.fill(wings, seats - 1 - on_right, area.cut_left(wing), places);
  placer.fill(wings, on_right, right, places);
  return places;
}

}  // namespace

Rect compact_top_bar(const Stage& stage) { return stage.area().inset(4, 2).cut_top(touch_target); }

Rect under_compact_top_bar(const Stage& stage) {
  Rect area = stage.area().inset(4, 2);
  area.cut_top(touch_target + 2);
  return area;
}

std::vector<BoardPlace> lay_out_compact(int seats, int own_seat, const Well& well, Size corner,
                                        const Stage& stage) {
  const BoardPlacer placer(well, stage);
  Rect area = under_compact_top_bar(stage);
  if (stage.is_tall()) area.cut_bottom(corner.height);
  std::vector<BoardPlace> places =
      stage.is_tall() ? lay_out_upright(seats, well.is_flat(), stage.px(area), placer, stage)
                      : lay_out_sideways(seats, {stage.px(corner.width), stage.px(corner.height)},
                                         stage.px(area), placer);
  std::rotate(places.begin(), places.begin() + 1, places.begin() + own_seat + 1);
  return places;
}

std::optional<TwoSides> two_sides_of(const RoundView& round) {
  if (round.seats.size() == 2) return TwoSides{{0}, {1}};
  const std::vector<int> sides = sides_of(round);
  if (std::ranges::max(sides) != 1) return std::nullopt;
  const std::vector<int> seats = seats_by_team(round);
  const auto second = seats.begin() + std::ranges::count(sides, sides[seats.front()]);
  return TwoSides{{seats.begin(), second}, {second, seats.end()}};
}

std::vector<BoardPlace> lay_out_watched(const RoundView& round, std::span<const int> featured,
                                        const Stage& stage) {
  Rect area = watched_area;
  if (!round.well.is_flat()) area.height = pit_buttons_area.y - area.y;
  return lay_out_watched(round, featured, area, stage);
}

std::vector<BoardPlace> lay_out_watched(const RoundView& round, std::span<const int> featured,
                                        const Rect& area, const Stage& stage) {
  SeatPlacer placer(round, stage);
  Rect middle = area;
  if (featured.empty() && !two_sides_of(round)) {
    placer.put_alike(seats_by_team(round), stage.px(middle));
    return placer.take();
  }
  const TwoSides wings = wings_around(round, featured);
  if (stage.is_tall()) {
    placer.put_stacked(featured, wings, stage.px(middle));
    return placer.take();
  }
  const int width = featured.empty()
                        ? middle.width / 2
                        : wing_width(placer, featured.size(), wings.most(), middle, stage);
  // Rounding may leave one wing a pixel narrower than the other.
  const Rect left = stage.px(middle.cut_left(width));
  placer.put_in_wings(wings, left, stage.px(middle.cut_right(width)).cut_right(left.width));
  placer.put_featured(featured, stage.px(middle).inset(1, 0));
  return placer.take();
}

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
