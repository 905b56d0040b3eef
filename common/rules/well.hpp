// The space that a game is played in. The flat game is a well one cell deep.
#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <tuple>

#include "common/rules/fixed_vector.hpp"

namespace linefall {

// x grows to the right, y up from the floor, z toward the player.
struct Cell {
  std::int8_t x = 0;
  std::int8_t y = 0;
  std::int8_t z = 0;

  friend constexpr bool operator==(Cell, Cell) = default;
  friend constexpr std::strong_ordering operator<=>(Cell a, Cell b) {
    return std::tie(a.y, a.z, a.x) <=> std::tie(b.y, b.z, b.x);
  }
};

constexpr Cell cell_at(int x, int y, int z = 0) {
  return {static_cast<std::int8_t>(x), static_cast<std::int8_t>(y), static_cast<std::int8_t>(z)};
}
constexpr Cell operator+(Cell a, Cell b) { return cell_at(a.x + b.x, a.y + b.y, a.z + b.z); }
constexpr Cell operator-(Cell a, Cell b) { return cell_at(a.x - b.x, a.y - b.y, a.z - b.z); }

inline constexpr int max_piece_cells = 5;
using Cells = FixedVector<Cell, max_piece_cells>;

constexpr Cells operator+(Cells cells, Cell offset) {
  for (Cell& cell : cells) cell = cell + offset;
  return cells;
}

// The cells of one layer (a row, in the flat game): bit x + z * width.
using LayerMask = std::uint64_t;
// A set of layers: bit y.
using LayerSet = std::uint64_t;
inline constexpr LayerSet all_layers = ~LayerSet{0};

inline constexpr int max_layers = 40;
inline constexpr int max_layer_cells = 49;

constexpr std::uint64_t bit(int index) { return std::uint64_t{1} << index; }
constexpr bool has_bit(std::uint64_t bits, int index) { return (bits & bit(index)) != 0; }

constexpr LayerSet layers_of(const Cells& cells) {
  LayerSet layers = 0;
  for (const Cell cell : cells) layers |= bit(cell.y);
  return layers;
}

constexpr int lowest_layer_of(const Cells& cells) {
  std::int8_t lowest = cells.front().y;
  for (const Cell cell : cells) lowest = std::min(lowest, cell.y);
  return lowest;
}

struct Well {
  int width = 10;
  int depth = 1;
  int height = 20;   // Visible layers.
  int ceiling = 40;  // All layers, the hidden ones included.

  constexpr bool is_flat() const { return depth == 1; }
  constexpr int layer_cells() const { return width * depth; }
  constexpr LayerMask full_layer() const { return bit(layer_cells()) - 1; }
  constexpr int index_in_layer(Cell cell) const { return cell.x + cell.z * width; }
  constexpr Cell cell_in_layer(int y, int index) const {
    return cell_at(index % width, y, index / width);
  }
  constexpr bool contains(Cell cell) const {
    return cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < ceiling && cell.z >= 0 &&
           cell.z < depth;
  }

  friend constexpr bool operator==(const Well&, const Well&) = default;
};

}  // namespace linefall
