// Splits UTF-8 text into code points and characters (grapheme clusters), and classifies them.
#pragma once

#include <string_view>
#include <vector>

namespace linefall {

inline constexpr char32_t replacement_character = U'\uFFFD';

// Removes the first code point from `text`; a broken byte reads as U+FFFD.
char32_t take_code_point(std::string_view& text);

// Each is a part of `text`.
std::vector<std::string_view> characters_of(std::string_view text);

bool is_letter_or_digit(char32_t point);
// It has no glyph of its own, as a joiner or a variation selector has none.
bool is_invisible(char32_t point);

}  // namespace linefall
