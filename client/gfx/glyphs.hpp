// Which glyphs a text has, and how wide they are. They come from Inter where it has them, else from
// WenQuanYi Micro Hei, and emoji from their pictures. Any thread may call.
#pragma once

#include <compare>
#include <string>
#include <string_view>

#include "client/gfx/draw_list.hpp"

namespace linefall::client {

// Small text looks evenly spaced only if a glyph can start between two pixels.
inline constexpr int phases_per_pixel = 4;

struct Glyph {
  char32_t code_point = 0;
  int size = 0;
  Weight weight = Weight::regular;
  int phase = 0;

  friend std::strong_ordering operator<=>(const Glyph&, const Glyph&) = default;
};

// Shaped text has an emoji as its picture's number, counted from here. These planes are for private
// use.
inline constexpr char32_t first_emoji = 0xF0000;

constexpr bool is_emoji(char32_t point) { return point >= first_emoji; }
constexpr int emoji_side(int size) { return size * 5 / 4; }

// These throw std::runtime_error if a file is not a font.

// One code point for each glyph. What is invisible is left out.
std::u32string shape_text(std::string_view text);
bool has_glyph(char32_t code_point);
// How far the glyph moves the pen, in pixels.
float advance_of(const Glyph& glyph);

}  // namespace linefall::client
