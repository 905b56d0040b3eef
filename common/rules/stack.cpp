#include "common/rules/stack.hpp"

#include <algorithm>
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

bool Stack::fits(const Cells& cells) const {
  return std::ranges::none_of(cells, [this](Cell cell) { return is_solid(cell); });
}

int Stack::drop_distance(const Cells& cells) const {
  int distance = max_layers;
  for (const Cell cell : cells) {
    const int index = well_.index_in_layer(cell);
    int landing = std::min<int>(cell.y, height_);
    while (landing > 0 && !has_bit(filled(landing - 1), index)) --landing;
    distance = std::min(distance, cell.y - landing);
  }
  return distance;
}

template <typename Test>
LayerSet Stack::layers_where(Test test) const {
  LayerSet found = 0;
  for (int y = 0; y < height_; ++y) {
    if (test(layers_[y])) found |= bit(y);
  }
  return found;
}

LayerSet Stack::full_layers_in(LayerSet candidates) const {
  const LayerMask full = well_.full_layer();
  return candidates & layers_where([full](const Layer& layer) { return layer.filled == full; });
}

LayerSet Stack::occupied_layers() const {
  return layers_where([](const Layer& layer) { return layer.filled != 0; });
}

LayerSet Stack::garbage_layers() const {
  return layers_where([](const Layer& layer) { return layer.garbage != 0; });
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
      if (has_bit(static_cast<std::uint64_t>(paint), plane)) layer.tint[plane] |= mask;
    }
  }
  height_ = std::max(height_, cell.y + 1);
}

void Stack::place(const Cells& cells, Paint paint) {
  for (const Cell cell : cells) this->paint(cell, paint);
}

void Stack::collapse(LayerSet layers) {
  int kept = 0;
  for (int y = 0; y < height_; ++y) {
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
