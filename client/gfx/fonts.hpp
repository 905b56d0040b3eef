// Measures and rasterises glyphs: from Inter where it has them, else from WenQuanYi Micro Hei.
// It calls FreeType itself, since SFML neither falls back between fonts nor shares one texture.
#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "client/gfx/draw_list.hpp"
#include "client/gfx/font_files.hpp"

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

struct GlyphImage {
  Rect box;                            // From the pen, which is on the baseline.
  std::vector<std::uint8_t> coverage;  // Row by row.
};

// Asked only for a glyph that Inter lacks. Until it gives the file, such glyphs are blank.
using CjkFontSource = std::function<std::optional<FontFile>()>;

inline std::optional<FontFile> embedded_cjk_font() { return cjk_font; }

// Throws std::runtime_error if a file is not a font.
class Fonts {
 public:
  explicit Fonts(CjkFontSource cjk_source = embedded_cjk_font);
  Fonts(const Fonts&) = delete;
  Fonts& operator=(const Fonts&) = delete;
  ~Fonts();

  bool has(char32_t code_point) const;
  // How far the glyph moves the pen, in pixels.
  float advance(const Glyph& glyph) const;
  GlyphImage rasterise(const Glyph& glyph);

 private:
  struct Faces;
  std::unique_ptr<Faces> faces_;
};

}  // namespace linefall::client
