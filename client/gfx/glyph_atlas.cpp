#include "client/gfx/glyph_atlas.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "client/gfx/text_layout.hpp"

namespace linefall::client {
namespace {

constexpr std::ptrdiff_t atlas_index(int x, int y) {
  return std::ptrdiff_t{y} * GlyphAtlas::side + x;
}

}  // namespace

GlyphAtlas::GlyphAtlas(CjkFontSource cjk_source)
    : fonts_(std::move(cjk_source)), coverage_(atlas_index(0, side)) {
  clear();
}

std::vector<Sprite> GlyphAtlas::sprites_of(std::span<const Label> labels) {
  std::vector<Sprite> sprites = set_all(labels);
  if (!is_full_) return sprites;
  // Resizing the window leaves glyphs of many sizes behind.
  clear();
  return set_all(labels);
}

GlyphAtlas::Rows GlyphAtlas::take_changes() {
  const int top = std::exchange(first_changed_row_, side);
  Rows rows{.top = top, .count = std::max(shelf_.bottom() - top, 0)};
  for (auto index = atlas_index(0, top); index < atlas_index(0, top + rows.count); ++index) {
    rows.pixels.insert(rows.pixels.end(), {255, 255, 255, coverage_[index]});
  }
  return rows;
}

void GlyphAtlas::clear() {
  entries_.clear();
  shelf_ = {};
  is_full_ = false;
  store({.box = solid, .coverage = {255, 255, 255, 255}});
}

std::vector<Sprite> GlyphAtlas::set_all(std::span<const Label> labels) {
  std::vector<Sprite> sprites;
  for (const Label& label : labels) {
    const SetText text = typeset(label, fonts_);
    for (const auto& [glyph, x, baseline] : text.glyphs) {
      const auto [box, source] = entry_of(glyph);
      const Rect target{x + box.x, baseline + box.y, source.width, source.height};
      sprites.push_back({target, source, label.style.colour});
    }
    if (!text.caret.empty()) sprites.push_back({text.caret, solid, label.style.colour});
  }
  return sprites;
}

GlyphAtlas::Entry GlyphAtlas::entry_of(const Glyph& glyph) {
  const auto [found, is_new] = entries_.try_emplace(glyph);
  if (is_new) {
    const GlyphImage image = fonts_.rasterise(glyph);
    found->second = {image.box, store(image)};
  }
  return found->second;
}

Rect GlyphAtlas::store(const GlyphImage& image) {
  if (shelf_.width + image.box.width > side) shelf_ = {.y = shelf_.bottom()};
  const Rect place{shelf_.width, shelf_.y, image.box.width, image.box.height};
  if (!Rect{0, 0, side, side}.contains(place)) {
    is_full_ = true;
    return {};
  }
  for (int y = 0; y < place.height; ++y) {
    std::copy_n(image.coverage.begin() + std::ptrdiff_t{y} * place.width, place.width,
                coverage_.begin() + atlas_index(place.x, place.y + y));
  }
  shelf_.width += place.width;
  shelf_.height = std::max(shelf_.height, place.height);
  first_changed_row_ = std::min(first_changed_row_, place.y);
  return place;
}

}  // namespace linefall::client
