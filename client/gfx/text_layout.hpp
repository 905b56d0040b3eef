// Fits a label's text into its box: breaks lines, shortens and aligns.
#pragma once

#include <vector>

#include "client/gfx/draw_list.hpp"
#include "client/gfx/fonts.hpp"

namespace linefall::client {

struct PlacedGlyph {
  Glyph glyph;
  int x = 0;
  int baseline = 0;
};

struct SetText {
  std::vector<PlacedGlyph> glyphs;
  Rect caret;  // Empty unless the label has one.
  bool is_shortened = false;
};

SetText typeset(const Label& label, const Fonts& fonts);

}  // namespace linefall::client
