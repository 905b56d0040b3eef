#include "common/rules/stack.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

namespace linefall {

Paint Stack::at(Cell cell) const {
  const Layer& layer = layers_[cell.y];
  const int index = well_.index_in_layer(cell);
  if (!has_bit(layer.filled, index)) return Paint::empty;
  if (has_bit(layer.garbage, index)) return Paint::garbage;
  int tint = 0;
  for (int plane = 0; plane < std::ssize(layer.tint); ++plane) {
    if (has_bit(layer.tint[plane], index)) tint |= 1 << plane;
  }
  return tint == 0 ? Paint::plain : static_cast<Paint>(tint);
}

bool Stack::supports(const Cells& cells, int fallen) const {
  LayerMask under = 0;
  for (const Cell cell : cells) {
    const int y = cell.y - fallen;
    if (y == 0) return true;
    under |= filled(y - 1) >> well_.index_in_layer(cell);
  }
  return has_bit(under, 0);
}

int Stack::drop_distance(const Cells& cells) const {
  if (cells.empty()) return 0;
  int distance = std::max(lowest_layer_of(cells) - height_, 0);
  while (!supports(cells, distance)) ++distance;
  return distance;
}

template <typename Test>
LayerSet Stack::layers_where(LayerSet candidates, Test test) const {
  LayerSet found = 0;
  for (candidates &= bit(height_) - 1; candidates != 0; candidates &= candidates - 1) {
    const int y = std::countr_zero(candidates);
    found |= LayerSet{test(layers_[y])} << y;
  }
  return found;
}

LayerSet Stack::full_layers_in(LayerSet candidates) const {
  const LayerMask full = well_.full_layer();
  return layers_where(candidates, [full](const Layer& layer) { return layer.filled == full; });
}

LayerSet Stack::garbage_layers(LayerSet candidates) const {
  return layers_where(candidates, [](const Layer& layer) { return layer.garbage != 0; });
}

LayerSet Stack::occupied_layers() const {
  return layers_where(all_layers, [](const Layer& layer) { return layer.filled != 0; });
}

void Stack::paint(Cell cell, Paint paint) {
  assert(paint != Paint::empty && !is_solid(cell));
  Layer& layer = layers_[cell.y];
  const LayerMask mask = bit(well_.index_in_layer(cell));
  layer.filled |= mask;
  if (paint == Paint::garbage) {
    layer.garbage |= mask;
  } else if (paint != Paint::plain) {
    for (int plane = 0; plane < std::ssize(layer.tint); ++plane) {
      layer.tint[plane] |= has_bit(static_cast<std::uint64_t>(paint), plane) ? mask : 0;
    }
  }
  height_ = std::max(height_, cell.y + 1);
}

void Stack::place(const Cells& cells, Paint paint) {
  for (const Cell cell : cells) this->paint(cell, paint);
}

void Stack::collapse(LayerSet layers) {
  int kept = std::min(std::countr_zero(layers), height_);
  for (int y = kept; y < height_; ++y) {
    if (!has_bit(layers, y)) layers_[kept++] = layers_[y];
  }
  std::fill(layers_.begin() + kept, layers_.begin() + height_, Layer{});
  height_ = kept;
  while (height_ > 0 && filled(height_ - 1) == 0) --height_;
}

void Stack::rise(int hole) {
  assert(can_rise());
  ++height_;
  std::shift_right(layers_.begin(), layers_.begin() + height_, 1);
  const LayerMask cells = well_.full_layer() & ~bit(hole);
  layers_[0] = {.filled = cells, .garbage = cells};
}

}  // namespace linefall
