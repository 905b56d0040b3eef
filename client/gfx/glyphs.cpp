#include "client/gfx/glyphs.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "client/gfx/emoji.hpp"
#include "client/gfx/freetype.hpp"
#include "common/text/characters.hpp"
#include "common/text/text.hpp"

#include FT_ADVANCES_H

namespace linefall::client {
namespace {

// The widths of a font's glyphs, in ems. They are read once, so that measuring needs no FreeType.
class Advances {
 public:
  explicit Advances(const FontFile& file) {
    const FreeType library = start_freetype();
    FT_Face face = open_face(library, file);
    const auto width_of = [&](FT_UInt glyph) {
      FT_Fixed units = 0;
      FT_Get_Advance(face, glyph, FT_LOAD_NO_SCALE, &units);
      return static_cast<float>(units) / static_cast<float>(face->units_per_EM);
    };
    missing_ = width_of(0);
    FT_UInt glyph = 0;
    for (FT_ULong point = FT_Get_First_Char(face, &glyph); glyph != 0 && point < first_emoji;
         point = FT_Get_Next_Char(face, point, &glyph)) {
      widths_.resize(point + 1, -1);
      widths_[point] = width_of(glyph);
    }
  }

  bool has(char32_t point) const { return point < widths_.size() && widths_[point] >= 0; }
  float of(char32_t point) const { return has(point) ? widths_[point] : missing_; }

 private:
  std::vector<float> widths_;  // By code point. Negative where it has no glyph.
  float missing_ = 0;
};

const Advances& inter_advances(Weight weight) {
  static const Advances regular(regular_font);
  static const Advances bold(bold_font);
  return weight == Weight::bold ? bold : regular;
}

// Null if the glyph must wait for the CJK font.
const Advances* advances_for(char32_t point, Weight weight) {
  const Advances& inter = inter_advances(weight);
  if (inter.has(point)) return &inter;
  const std::optional<FontFile> file = fallback_font(Fallback::cjk);
  if (!file) return nullptr;
  static const Advances cjk(*file);
  return cjk.has(point) ? &cjk : &inter;
}

bool is_pictograph(char32_t point) { return point >= 0x1F000 && point <= 0x1FAFF; }
// Some of these are emoji.
bool is_symbol(char32_t point) { return point >= 0x2300 && point <= 0x2BFF; }

bool needs_shaping(char32_t point) {
  return point >= 0x1F000 || is_symbol(point) || point == U'\u20E3' ||
         (point >= 0x80 && is_invisible(point));
}

// A symbol that Inter has is text, unless a variation selector asks for the picture.
bool may_be_emoji(std::u32string_view character) {
  const char32_t first = character.front();
  return is_pictograph(first) ||
         character.find_first_of(U"\uFE0F\u20E3") != std::u32string_view::npos ||
         (is_symbol(first) &&
          (character.size() > 1 || !inter_advances(Weight::regular).has(first)));
}

std::optional<char32_t> emoji_for(const std::u32string& character) {
  if (!may_be_emoji(character)) return std::nullopt;
  const EmojiPictures* pictures = emoji_pictures();
  if (pictures == nullptr) return first_emoji;  // It is blank meanwhile.
  const std::optional<int> number = pictures->find(character);
  if (!number) return std::nullopt;
  return static_cast<char32_t>(first_emoji + *number);
}

}  // namespace

std::u32string shape_text(std::string_view text) {
  std::u32string shaped = to_code_points(text);
  if (std::ranges::none_of(shaped, needs_shaping)) return shaped;
  shaped.clear();
  for (const std::string_view character : characters_of(text)) {
    const std::u32string points = to_code_points(character);
    if (const std::optional<char32_t> emoji = emoji_for(points)) {
      shaped += *emoji;
      continue;
    }
    for (const char32_t point : points) {
      const bool is_stray_tone = point != points.front() && is_pictograph(point);
      if (!is_invisible(point) && !is_stray_tone)
        shaped += is_emoji(point) ? replacement_character : point;
    }
  }
  return shaped;
}

bool has_glyph(char32_t code_point) {
  const Advances* font = advances_for(code_point, Weight::regular);
  return font != nullptr && font->has(code_point);
}

float advance_of(const Glyph& glyph) {
  if (is_emoji(glyph.code_point)) return static_cast<float>(emoji_side(glyph.size));
  const Advances* font = advances_for(glyph.code_point, glyph.weight);
  return static_cast<float>(glyph.size) * (font == nullptr ? 1 : font->of(glyph.code_point));
}

}  // namespace linefall::client
