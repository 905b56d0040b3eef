// The locked cells of a well, kept as layers of bit masks so that both geometries share it.
#pragma once

#include <array>
#include <cstdint>

#include "common/rules/well.hpp"

namespace linefall {

// What a cell holds. The numbers are those of the protocol.
enum class Paint : std::uint8_t { empty, i, o, t, s, z, j, l, garbage, plain };

class Stack {
 public:
  explicit Stack(Well well = {}) : well_(well) {}

  const Well& well() const { return well_; }
  // The number of layers up to and including the highest that holds a cell.
  int height() const { return height_; }
  LayerMask filled(int y) const { return layers_[y].filled; }
  LayerMask garbage(int y) const { return layers_[y].garbage; }
  Paint at(Cell cell) const;

  // Walls, floor and ceiling count as solid.
  bool is_solid(Cell cell) const {
    return !well_.contains(cell) || has_bit(filled(cell.y), well_.index_in_layer(cell));
  }
  bool fits(const Cells& cells, Cell offset = {}) const {
    return std::ranges::none_of(cells, [&](Cell cell) { return is_solid(cell + offset); });
  }
  // Whether the floor or a locked cell is right under `cells`, once they have fallen so far.
  bool supports(const Cells& cells, int fallen = 0) const;
  // How many layers `cells`, which must fit, can fall.
  int drop_distance(const Cells& cells) const;

  LayerSet full_layers_in(LayerSet candidates) const;
  LayerSet garbage_layers(LayerSet candidates = all_layers) const;
  LayerSet occupied_layers() const;

  void paint(Cell cell, Paint paint);
  void place(const Cells& cells, Paint paint);
  // Removes `layers`; every other layer drops by the number removed under it.
  void collapse(LayerSet layers);

  bool can_rise() const { return height_ < well_.ceiling; }
  // Lifts the stack and slides a garbage layer under it.
  void rise(int hole);

  friend bool operator==(const Stack&, const Stack&) = default;

 private:
  struct Layer {
    LayerMask filled = 0;
    LayerMask garbage = 0;
    std::array<LayerMask, 3> tint{};  // Paint::i to Paint::l as bit planes; 0 for the others.

    friend bool operator==(const Layer&, const Layer&) = default;
  };

  template <typename Test>
  LayerSet layers_where(LayerSet candidates, Test test) const;

  Well well_;
  int height_ = 0;
  std::array<Layer, max_layers> layers_{};
};

}  // namespace linefall
