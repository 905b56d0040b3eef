#include "common/bot/terrain.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace linefall {

Terrain::Terrain(const Stack& stack)
    : well_(stack.well()), garbage_layers_(stack.garbage_layers()), height_(stack.height()) {
  for (int y = 0; y < height_; ++y) layers_[y] = stack.filled(y);
  LayerMask left_wall = 0;
  for (int z = 0; z < well_.depth; ++z) left_wall |= bit(z * well_.width);
  axes_.push_back({.stride = 1, .first = left_wall, .last = left_wall << (well_.width - 1)});
  if (!well_.is_flat()) {
    const LayerMask back_wall = bit(well_.width) - 1;
    const LayerMask front_wall = back_wall << (well_.layer_cells() - well_.width);
    axes_.push_back({.stride = well_.width, .first = back_wall, .last = front_wall});
  }
}

Clear Terrain::lock(const Cells& cells, Spin spin) {
  LayerSet full = 0;
  for (const Cell cell : cells) {
    layers_[cell.y] |= bit(well_.index_in_layer(cell));
    if (layers_[cell.y] == well_.full_layer()) full |= bit(cell.y);
    height_ = std::max(height_, cell.y + 1);
  }
  if (full == 0) return {.spin = spin};

  const Clear clear{.lines = std::popcount(full),
                    .spin = spin,
                    .perfect = std::popcount(full) == height_,
                    .garbage_row = (full & garbage_layers_) != 0};
  const LayerSet garbage_before = std::exchange(garbage_layers_, 0);
  int kept = 0;
  for (int y = 0; y < height_; ++y) {
    const LayerMask layer = std::exchange(layers_[y], 0);
    if (has_bit(full, y)) continue;
    if (has_bit(garbage_before, y)) garbage_layers_ |= bit(kept);
    layers_[kept++] = layer;
  }
  height_ = kept;
  return clear;
}

Features Terrain::features() const {
  constexpr int most_ready_layers = 4;
  constexpr int easily_reached_layers = 2;
  Features found{.peak = height_};
  LayerMask roofed = 0;
  LayerMask above = 0;
  LayerMask narrows = 0;
  LayerMask shafts = 0;
  LayerMask deep_shafts = 0;
  for (int y = height_ - 1; y >= 0; --y) {
    const LayerMask filled = layers_[y];
    const LayerMask empty = well_.full_layer() & ~filled;
    found.side_edges += side_edges(filled);
    if (const LayerMask holes = empty & roofed; holes != 0) {
      if (found.holed_layers++ == 0) found.cover = cells_over(holes, y);
      found.holes += std::popcount(holes);
      found.roof_edges += std::popcount(holes & above);
    } else if (std::has_single_bit(empty)) {
      if (found.ready_layers >= easily_reached_layers) ++found.surplus_layers;
      found.ready_layers = std::min(found.ready_layers + 1, most_ready_layers);
    }
    const LayerMask open = std::has_single_bit(empty) ? 0 : empty & ~roofed;
    // In the flat game these are one axis, so it has no grooves.
    const LayerMask across = open & axes_.front().pinched(filled);
    const LayerMask along = open & axes_.back().pinched(filled);
    const LayerMask walled = across & along;
    if (const LayerMask grooves = across ^ along; grooves != 0) {
      found.groove_cells += std::popcount(grooves);
      found.deep_groove_cells += std::popcount(grooves & narrows);
    }
    narrows = across | along;
    if (walled != 0) {
      found.shaft_cells += std::popcount(walled);
      found.deep_shaft_cells += std::popcount(walled & shafts);
      found.abyss_cells += std::popcount(walled & deep_shafts);
    }
    deep_shafts = walled & shafts;
    shafts = walled;
    roofed |= filled;
    above = filled;
  }
  return found;
}

int Terrain::side_edges(LayerMask filled) const {
  int edges = 0;
  for (const Axis& axis : axes_) {
    // Each run of empty cells has an edge at either end.
    const LayerMask solid_before = (filled << axis.stride) | axis.first;
    edges += 2 * std::popcount(solid_before & ~filled & well_.full_layer());
  }
  return edges;
}

int Terrain::cells_over(LayerMask cells, int y) const {
  int count = 0;
  while (++y < height_) count += std::popcount(layers_[y] & cells);
  return count;
}

}  // namespace linefall
