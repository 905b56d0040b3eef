#include "common/bot/pit_terrain.hpp"

#include <algorithm>
#include <bit>
#include <span>

namespace linefall {

Terrain::Terrain(const Stack& stack) : well_(stack.well()), height_(stack.height()) {
  for (int y = 0; y < height_; ++y) layers_[y] = stack.filled(y);
  LayerMask left_wall = 0;
  for (int z = 0; z < well_.depth; ++z) left_wall |= bit(z * well_.width);
  across_ = {.stride = 1, .first = left_wall, .last = left_wall << (well_.width - 1)};
  const LayerMask back_wall = bit(well_.width) - 1;
  const LayerMask front_wall = back_wall << (well_.layer_cells() - well_.width);
  along_ = {.stride = well_.width, .first = back_wall, .last = front_wall};
}

int Terrain::lock(const Cells& cells) {
  for (const Cell cell : cells) {
    layers_[cell.y] |= bit(well_.index_in_layer(cell));
    height_ = std::max(height_, cell.y + 1);
  }
  const auto freed = std::ranges::remove(std::span(layers_).first(height_), well_.full_layer());
  std::ranges::fill(freed, 0);
  const int cleared = static_cast<int>(freed.size());
  height_ -= cleared;
  return cleared;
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
    const LayerMask across = open & across_.pinched(filled);
    const LayerMask along = open & along_.pinched(filled);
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
  for (const Axis& axis : {across_, along_}) {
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
