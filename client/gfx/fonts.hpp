// Rasterises glyphs. It calls FreeType itself, since SFML neither falls back between fonts nor
// shares one texture.
#pragma once

#include <memory>
#include <vector>

#include "client/gfx/glyphs.hpp"

namespace linefall::client {

struct GlyphImage {
  Rect box;                    // From the pen, which is on the baseline.
  std::vector<Colour> pixels;  // Row by row. White, but for an emoji's.
};

// Throws std::runtime_error if a file is not a font. A glyph is blank until its font has come.
class Fonts {
 public:
  Fonts();
  Fonts(const Fonts&) = delete;
  Fonts& operator=(const Fonts&) = delete;
  ~Fonts();

  GlyphImage rasterise(const Glyph& glyph);

 private:
  struct Faces;
  std::unique_ptr<Faces> faces_;
};

}  // namespace linefall::client
