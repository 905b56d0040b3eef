#include "common/rules/piece.hpp"

#include <algorithm>
#include <array>

namespace linefall {
namespace {

// `picture` is the box's rows, top first, with nothing between them.
constexpr ShapeInfo tetromino(std::string_view name, int box, std::string_view picture) {
  ShapeInfo info{.name = name, .box = box};
  for (int y = 0; y < box; ++y) {
    for (int x = 0; x < box; ++x) {
      if (picture[(box - 1 - y) * box + x] == '#') info.cells.push_back(cell_at(x, y));
    }
  }
  return info;
}

// clang-format off
constexpr std::array shapes{
    tetromino("I", 4, "...." "####" "...." "...."),
    tetromino("O", 2, "##" "##"),
    tetromino("T", 3, ".#." "###" "..."),
    tetromino("S", 3, ".##" "##." "..."),
    tetromino("Z", 3, "##." ".##" "..."),
    tetromino("J", 3, "#.." "###" "..."),
    tetromino("L", 3, "..#" "###" "..."),
};
// clang-format on

}  // namespace

bool is_playable(Shape shape, const Well& well) {
  return well.is_flat() && shape >= Shape::i && shape <= Shape::l;
}

const ShapeInfo& info_of(Shape shape) { return shapes[static_cast<int>(shape) - 1]; }

std::optional<Shape> shape_named(std::string_view name) {
  const auto index = std::ranges::find(shapes, name, &ShapeInfo::name) - shapes.begin();
  if (index == std::ssize(shapes)) return std::nullopt;
  return static_cast<Shape>(index + 1);
}

std::vector<Shape> shapes_in_play(const Rules& /*rules*/) {
  return {Shape::i, Shape::o, Shape::t, Shape::s, Shape::z, Shape::j, Shape::l};
}

bool is_well_formed(const Piece& piece) {
  const Well box{piece.box, piece.box, piece.box, piece.box};
  return !piece.cells.empty() && std::ranges::all_of(piece.cells, [&](Cell cell) {
    return box.contains(cell - piece.origin) && std::ranges::count(piece.cells, cell) == 1;
  });
}

Piece spawned(Shape shape, const Well& well) {
  const ShapeInfo& info = info_of(shape);
  const Piece boxed{.shape = shape, .box = static_cast<std::int8_t>(info.box), .cells = info.cells};
  return boxed.moved(cell_at((well.width - info.box) / 2, well.height - boxed.lowest_layer()));
}

}  // namespace linefall
