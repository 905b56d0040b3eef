// Shapes, and a piece: a shape somewhere in the well.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "common/rules/rules.hpp"
#include "common/rules/stack.hpp"
#include "common/rules/well.hpp"

namespace linefall {

// The numbers are those of the protocol. A tetromino has the number of its Paint, and the pit's
// shapes follow in the order of all_polycubes().
enum class Shape : std::uint8_t { i = 1, o, t, s, z, j, l };

struct ShapeInfo {
  std::string_view name;
  int box = 0;  // The side of the square or cube that it turns in.
  Cells cells;  // Inside that box, as it appears.
};

// False also for a number that is no shape at all.
bool is_playable(Shape shape, const Well& well);
ShapeInfo info_of(Shape shape);
std::optional<Shape> shape_named(std::string_view name);
// The contents of one bag.
std::vector<Shape> shapes_in_play(const Rules& rules);

constexpr Paint paint_of(Shape shape) {
  return shape <= Shape::l ? static_cast<Paint>(shape) : Paint::plain;
}

// Each is a clockwise quarter turn from the one before. Only the flat game's rules look at it.
enum class Orientation : std::uint8_t { north, east, south, west };

struct Piece {
  Shape shape = Shape::i;
  Orientation orientation = Orientation::north;
  std::int8_t box = 0;
  Cell origin;  // The box's lowest, leftmost, hindmost cell.
  Cells cells;  // In the well's coordinates.

  constexpr void move(Cell offset) {
    origin = origin + offset;
    for (Cell& cell : cells) cell = cell + offset;
  }
  constexpr Piece moved(Cell offset) const {
    Piece piece = *this;
    piece.move(offset);
    return piece;
  }
  constexpr int lowest_layer() const { return lowest_layer_of(cells); }

  friend constexpr bool operator==(const Piece&, const Piece&) = default;
};

// It has cells, they are distinct, and they lie in its box. For a piece that came from outside.
bool is_well_formed(const Piece& piece);

// Centred, with its lowest cells on the first hidden layer.
Piece spawned(Shape shape, const Well& well);

}  // namespace linefall
