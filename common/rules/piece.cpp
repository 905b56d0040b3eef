#include "common/rules/piece.hpp"

#include <algorithm>

#include "common/rules/polycubes.hpp"
#include "common/rules/tetrominoes.hpp"

namespace linefall {
namespace {

constexpr int first_polycube = static_cast<int>(Shape::l) + 1;

int last_shape() { return first_polycube + static_cast<int>(all_polycubes().size()) - 1; }

const Polycube& polycube_of(Shape shape) {
  return all_polycubes()[static_cast<int>(shape) - first_polycube];
}

}  // namespace

bool is_playable(Shape shape, const Well& well) {
  if (well.is_flat()) return shape >= Shape::i && shape <= Shape::l;
  return shape > Shape::l && static_cast<int>(shape) <= last_shape() &&
         polycube_of(shape).box() <= std::min(well.width, well.depth);
}

ShapeInfo info_of(Shape shape) {
  if (shape <= Shape::l) return tetrominoes[tetromino_index(shape)];
  const Polycube& polycube = polycube_of(shape);
  return {polycube.name, polycube.box(), polycube.cells};
}

std::optional<Shape> shape_named(std::string_view name) {
  for (int number = 1; number <= last_shape(); ++number) {
    if (info_of(static_cast<Shape>(number)).name == name) return static_cast<Shape>(number);
  }
  return std::nullopt;
}

std::vector<Shape> shapes_in_play(const Rules& rules) {
  if (!rules.is_pit())
    return {Shape::i, Shape::o, Shape::t, Shape::s, Shape::z, Shape::j, Shape::l};
  std::vector<Shape> shapes;
  for (int number = first_polycube; number <= last_shape(); ++number) {
    const auto shape = static_cast<Shape>(number);
    if (is_playable(shape, rules.well()) && polycube_of(shape).belongs_to(rules.pieces))
      shapes.push_back(shape);
  }
  return shapes;
}

bool is_well_formed(const Piece& piece) {
  const Well box{piece.box, piece.box, piece.box, piece.box};
  return !piece.cells.empty() && std::ranges::all_of(piece.cells, [&](Cell cell) {
    return box.contains(cell - piece.origin) && std::ranges::count(piece.cells, cell) == 1;
  });
}

Piece spawned(Shape shape, const Well& well) {
  const ShapeInfo info = info_of(shape);
  Piece piece{.shape = shape, .box = static_cast<std::int8_t>(info.box), .cells = info.cells};
  piece.move(cell_at((well.width - info.box) / 2, well.height - piece.lowest_layer(),
                     std::max(well.depth - info.box, 0) / 2));
  return piece;
}

}  // namespace linefall
