#include "client/ui/board/pit_drawing.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <utility>
#include <vector>

#include "client/ui/board/flash.hpp"
#include "client/ui/board/perspective.hpp"
#include "client/ui/board/well_drawing.hpp"
#include "client/ui/match/match_layout.hpp"

namespace linefall::client::ui {
namespace {

constexpr Tick refusal_ticks = 15;
constexpr int min_detailed_pit_units = 64;
constexpr Cell upward{.y = 1};
constexpr Cell downward{.y = -1};

bool holds(const Cells& cells, Cell cell) { return std::ranges::count(cells, cell) > 0; }

Face face_of_block(Vec3 low, Vec3 size, Cell side) {
  Face face = face_toward({}, side);
  for (Vec3& corner : face) corner = low + corner * size;
  return face;
}

// Farthest first.
std::vector<Cell> in_drawing_order(std::vector<Cell> cubes, const Perspective& view) {
  std::vector<std::pair<float, Cell>> by_distance;
  by_distance.reserve(cubes.size());
  for (const Cell cube : cubes) by_distance.emplace_back(view.distance_to(cube), cube);
  std::ranges::sort(by_distance, std::greater{}, &std::pair<float, Cell>::first);
  std::ranges::transform(by_distance, cubes.begin(), &std::pair<float, Cell>::second);
  return cubes;
}

class PitPainter {
 public:
  PitPainter(const SeatView& seat, Viewpoint viewpoint, const Rect& box, Canvas& canvas)
      : seat_(seat),
        board_(seat.board),
        well_(board_.stack.well()),
        top_(std::min(well_.height + rows_above_well, well_.ceiling)),
        ghost_(board_.ghost()),
        theme_(canvas.theme),
        view_({}, corner_of(cell_at(well_.width, top_, well_.depth)), viewpoint, box, canvas.list) {
  }

  void draw() const {
    for (const Cell side : cube_sides) {
      if (side != upward) draw_wall(side);
    }
    for (const Cell cube : in_drawing_order(cubes(), view_)) draw_cube(cube);
    draw_landing();
    draw_rim();
  }

  // Too small for cubes to be told apart, and one of many: each layer is a slab, as deep as it is
  // full.
  void draw_thumbnail() const {
    for (const Cell side : cube_sides) {
      if (side == upward || view_.sees(corner_cube(side), side)) continue;
      view_.fill(face_of_block({}, size(), side),
                 mix(theme_.well, theme_.line, side == downward ? 1 : 0.5F));
    }
    for (int y = 0; y < std::min(board_.stack.height(), top_); ++y) {
      const float share = static_cast<float>(std::popcount(board_.stack.filled(y))) /
                          static_cast<float>(well_.layer_cells());
      Colour colour = theme_.colour_of_cube(y, Paint::plain);
      if (seat_.is_out()) colour = mix(colour, theme_.well, dimmed);
      for (const Cell side : cube_sides) {
        if (side == downward || !view_.sees(corner_cube(side) + cell_at(0, y), side)) continue;
        view_.fill(face_of_block(corner_of(cell_at(0, y)), {size().x, 1, size().z * share}, side),
                   side == upward ? colour : mix(colour, theme_.well, side.x == 0 ? 0.3F : 0.5F));
      }
    }
  }

 private:
  Vec3 size() const { return corner_of(cell_at(well_.width, well_.height, well_.depth)); }

  // One on the floor that touches the wall toward `side`.
  Cell corner_cube(Cell side) const {
    return cell_at(side.x > 0 ? well_.width - 1 : 0, 0, side.z > 0 ? well_.depth - 1 : 0);
  }

  // The wall that lies toward `side`, if its inside is in view: the near ones are left open.
  void draw_wall(Cell side) const {
    if (view_.sees(corner_cube(side), side)) return;
    const bool is_floor = side == downward;
    const Face wall = face_of_block({}, size(), side);
    const Colour colour = mix(theme_.well, theme_.line, is_floor ? 0.55F : 0.15F);
    view_.fill(wall, colour);
    if (!is_floor) draw_shadow(side, mix(colour, theme_.accent, 0.18F));
    const Colour grid = mix(theme_.line, theme_.frame, is_floor ? 0.7F : 0.1F);
    draw_parallels(wall[0], wall[1], wall[3], grid);
    draw_parallels(wall[0], wall[3], wall[1], grid);
  }

  // The line from `corner` to `end`, and one more for each cube's width on the way to `beside`.
  void draw_parallels(Vec3 corner, Vec3 end, Vec3 beside, Colour colour) const {
    const float width = glm::distance(corner, beside);
    for (int index = 0; index <= std::lround(width); ++index) {
      const Vec3 shift = (beside - corner) * (static_cast<float>(index) / width);
      view_.line(corner + shift, end + shift, colour, 1.3F);
    }
  }

  void draw_shadow(Cell side, Colour colour) const {
    const Cell corner = corner_cube(side);
    for (const Cell cube : board_.piece.cells) {
      if (cube.y >= well_.height) continue;
      const Cell at_wall =
          side.x != 0 ? cell_at(corner.x, cube.y, cube.z) : cell_at(cube.x, cube.y, corner.z);
      view_.fill(face_toward(at_wall, side), colour);
    }
  }

  bool is_stacked(Cell cell) const {
    return well_.contains(cell) && cell.y < top_ && board_.stack.is_solid(cell) &&
           flash_look(board_.flash, seat_.tick, well_, cell) != FlashLook::gone;
  }

  std::vector<Cell> cubes() const {
    std::vector<Cell> cubes;
    for (int index = 0; index < top_ * well_.layer_cells(); ++index) {
      const Cell cell =
          well_.cell_in_layer(index / well_.layer_cells(), index % well_.layer_cells());
      if (is_stacked(cell) || holds(board_.piece.cells, cell) || holds(ghost_, cell))
        cubes.push_back(cell);
    }
    return cubes;
  }

  void draw_cube(Cell cube) const {
    const bool is_piece = holds(board_.piece.cells, cube);
    const bool is_solid = is_stacked(cube);
    const CubeLook look = is_solid ? stacked_look(cube) : see_through_look(is_piece);
    for (const Cell side : cube_sides) {
      if (!view_.sees(cube, side)) continue;
      const Cell next = cube + side;
      const bool is_inner =
          is_solid ? is_stacked(next)
                   : next.y < top_ && holds(is_piece ? board_.piece.cells : ghost_, next);
      if (!is_inner) view_.draw_side(cube, side, look);
    }
  }

  CubeLook stacked_look(Cell cube) const {
    if (!theme_.fades_full_rows &&
        flash_look(board_.flash, seat_.tick, well_, cube) == FlashLook::white)
      return {theme_.flash, theme_.flash_border};
    Colour colour = theme_.colour_of_cube(cube.y, board_.stack.at(cube));
    if (theme_.fades_full_rows)
      colour = mix(colour, theme_.well, flash_fade(board_.flash, seat_.tick, cube));
    if (seat_.is_out()) colour = mix(colour, theme_.well, dimmed);
    return {colour, mix(colour, theme_.backdrop, 0.75F)};
  }

  CubeLook see_through_look(bool is_piece) const {
    if (!is_piece) return {faded(theme_.text, 0.5F), faded(theme_.text, 0)};
    const bool is_refused = seat_.refused_turn && seat_.tick - *seat_.refused_turn < refusal_ticks;
    const Colour colour = is_refused ? theme_.danger : theme_.accent;
    return {faded(colour, 0.4F), colour};
  }

  // Over everything else, so that the stack never hides where the piece will land.
  void draw_landing() const {
    if (ghost_ == board_.piece.cells) return;
    for (int index = 0; index < ghost_.size(); ++index) {
      const Cell cube = ghost_[index];
      const Cell source = board_.piece.cells[index];
      if (cube.y >= top_) continue;
      for (const Cell side : cube_sides) {
        if (view_.sees(cube, side) && !holds(ghost_, cube + side))
          view_.outline(face_toward(cube, side), theme_.text, 1.5F);
      }
      if (holds(ghost_, cube + upward)) continue;
      const Cell above = cell_at(source.x, std::min<int>(source.y, top_), source.z);
      view_.line(centre_of(cube) + Vec3{0, 0.5F, 0}, centre_of(above) - Vec3{0, 0.5F, 0},
                 faded(theme_.text, 0.35F));
    }
  }

  void draw_rim() const {
    const auto corner = [&](int x, int z) { return corner_of(cell_at(x, well_.height, z)); };
    view_.outline({corner(0, 0), corner(well_.width, 0), corner(well_.width, well_.depth),
                   corner(0, well_.depth)},
                  frame_colour_of(seat_, theme_), 2);
  }

  const SeatView& seat_;
  const BoardView& board_;
  Well well_;
  int top_;  // Nothing is drawn at this layer or above.
  Cells ghost_;
  const Theme& theme_;
  Perspective view_;
};

}  // namespace

void draw_pit(const SeatView& seat, Viewpoint viewpoint, const Rect& box, Canvas& canvas) {
  const PitPainter painter(seat, viewpoint, box, canvas);
  if ((seat.is_sketch || seat.is_out()) && box.width < canvas.stage.px(min_detailed_pit_units)) {
    painter.draw_thumbnail();
  } else {
    painter.draw();
  }
}

void draw_polycube(const Cells& cells, Colour colour, Viewpoint viewpoint, const Rect& box,
                   Canvas& canvas) {
  Vec3 low = corner_of(cells.front());
  Vec3 high = low;
  for (const Cell cube : cells) {
    low = glm::min(low, corner_of(cube));
    high = glm::max(high, corner_of(cube) + 1.0F);
  }
  // So that a small shape is not drawn with larger cubes than the rest.
  const Vec3 padding = glm::max(Vec3{3, 1, 2} - (high - low), 0.0F) / 2.0F;
  const Perspective view(low - padding, high + padding, viewpoint, box, canvas.list);
  for (const Cell cube : in_drawing_order({cells.begin(), cells.end()}, view)) {
    for (const Cell side : cube_sides) view.draw_side(cube, side, {colour, canvas.theme.panel});
  }
}

}  // namespace linefall::client::ui
