#include "common/rules/polycubes.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>
#include <tuple>

#include "common/rules/cell_order.hpp"
#include "common/rules/movement.hpp"

namespace linefall {
namespace {

constexpr std::array axes{&Cell::x, &Cell::y, &Cell::z};
constexpr std::array<Cell, 6> neighbours{
    {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};

Cells in_corner(const Cells& cells) {
  Cell least;
  for (const auto axis : axes) least.*axis = std::ranges::min(cells, {}, axis).*axis;
  return in_order(cells + (Cell{} - least));
}

// Of cells that are in the corner.
Cell extent_of(const Cells& cells) {
  Cell most;
  for (const auto axis : axes) most.*axis = std::ranges::max(cells, {}, axis).*axis;
  return most + cell_at(1, 1, 1);
}

// Flattest, then widest, then in the order of the cells, which puts the most cubes at the bottom.
struct RestsBetter {
  bool operator()(const Cells& a, const Cells& b) const {
    const auto key = [](const Cells& cells) {
      const Cell extent = extent_of(cells);
      return std::tuple(extent.y, -extent.x, extent.z, std::vector(cells.begin(), cells.end()));
    };
    return key(a) < key(b);
  }
};
using Poses = std::set<Cells, RestsBetter>;

Cells resting_pose(const Cells& cells) {
  Poses poses;
  for (std::vector<Cells> open{cells}; !open.empty();) {
    const Piece piece{.box = max_piece_cells, .cells = in_corner(open.back())};
    open.pop_back();
    if (!poses.insert(piece.cells).second) continue;
    for (const Action turn : {Action::turn_back, Action::turn_left})
      open.push_back(turned_in_box(piece, turn).cells);
  }
  return *poses.begin();
}

Poses with_one_more_cube(const Poses& shapes) {
  Poses grown;
  for (const Cells& shape : shapes) {
    for (const Cell cube : shape) {
      for (const Cell step : neighbours) {
        if (std::ranges::count(shape, cube + step) > 0) continue;
        Cells larger = shape;
        larger.push_back(cube + step);
        grown.insert(resting_pose(larger));
      }
    }
  }
  return grown;
}

// Brings the centre of mass nearest to the box's middle, so that a turn moves the piece least.
Cells centred_in_box(Cells cells) {
  const Cell extent = extent_of(cells);
  for (const auto axis : axes) {
    const auto imbalance = [&](const Cells& placed) {
      int sum = 0;
      for (const Cell cell : placed) sum += 2 * (cell.*axis) - (extent.x - 1);
      return std::abs(sum);
    };
    Cell step;
    step.*axis = 1;
    for (int room = extent.x - extent.*axis; room > 0 && imbalance(cells + step) < imbalance(cells);
         --room) {
      cells = cells + step;
    }
  }
  return cells;
}

std::vector<Polycube> generate_polycubes() {
  std::vector<Polycube> all;
  Poses shapes{Cells{Cell{}}};
  for (int cubes = 1; cubes <= max_piece_cells; ++cubes) {
    if (cubes > 1) shapes = with_one_more_cube(shapes);
    int number = 0;
    for (const Cells& shape : shapes) {
      all.push_back({std::to_string(cubes) + "." + std::to_string(++number), extent_of(shape),
                     centred_in_box(shape)});
    }
  }
  return all;
}

}  // namespace

bool Polycube::belongs_to(PieceSet set) const {
  const bool is_flat = extent.y == 1;
  const bool is_bar = is_flat && extent.z == 1;
  const bool is_square = is_flat && cells.size() == 4 && box() == 2;
  switch (set) {
    case PieceSet::basic: return (cells.size() == 3 || cells.size() == 4) && !is_bar && !is_square;
    case PieceSet::flat: return is_flat && cells.size() <= 4 && box() <= 3;
    default: return set == PieceSet::extended;
  }
}

const std::vector<Polycube>& all_polycubes() {
  static const std::vector<Polycube> polycubes = generate_polycubes();
  return polycubes;
}

}  // namespace linefall
