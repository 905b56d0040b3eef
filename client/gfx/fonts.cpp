#include "client/gfx/fonts.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_ADVANCES_H
#include FT_OUTLINE_H

#include <stdexcept>
#include <utility>

namespace linefall::client {
namespace {

constexpr int freetype_units_per_pixel = 64;

// Its faces go with it.
using FreeType = std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)>;

FreeType start_freetype() {
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) throw std::runtime_error("FreeType would not start");
  return {library, &FT_Done_FreeType};
}

FT_Face open_face(const FreeType& library, const FontFile& file) {
  FT_Face face = nullptr;
  const auto* bytes = static_cast<const FT_Byte*>(file.bytes);
  const auto size = static_cast<FT_Long>(file.size);
  if (FT_New_Memory_Face(library.get(), bytes, size, 0, &face) != 0) {
    throw std::runtime_error("one of this program's fonts cannot be read");
  }
  return face;
}

bool face_has(FT_Face face, char32_t code_point) {
  return FT_Get_Char_Index(face, code_point) != 0;
}

}  // namespace

struct Fonts::Faces {
  CjkFontSource cjk_source;
  FreeType library = start_freetype();
  FT_Face regular = open_face(library, regular_font);
  FT_Face bold = open_face(library, bold_font);
  FT_Face cjk = nullptr;

  // Null if the glyph must wait for the CJK font.
  FT_Face face_for(const Glyph& glyph) {
    FT_Face inter = glyph.weight == Weight::bold ? bold : regular;
    if (face_has(inter, glyph.code_point)) return inter;
    if (cjk == nullptr) {
      const std::optional<FontFile> file = cjk_source();
      if (!file) return nullptr;
      cjk = open_face(library, *file);
    }
    return face_has(cjk, glyph.code_point) ? cjk : inter;
  }
};

Fonts::Fonts(CjkFontSource cjk_source) : faces_(std::make_unique<Faces>()) {
  faces_->cjk_source = std::move(cjk_source);
}

Fonts::~Fonts() = default;

bool Fonts::has(char32_t code_point) const {
  FT_Face face = faces_->face_for({.code_point = code_point});
  return face != nullptr && face_has(face, code_point);
}

float Fonts::advance(const Glyph& glyph) const {
  FT_Face face = faces_->face_for(glyph);
  if (face == nullptr) return static_cast<float>(glyph.size);
  FT_Fixed units = 0;
  FT_Get_Advance(face, FT_Get_Char_Index(face, glyph.code_point), FT_LOAD_NO_SCALE, &units);
  return static_cast<float>(units * glyph.size) / static_cast<float>(face->units_per_EM);
}

GlyphImage Fonts::rasterise(const Glyph& glyph) {
  FT_Face face = faces_->face_for(glyph);
  if (face == nullptr) return {};
  FT_Vector offset{.x = glyph.phase * freetype_units_per_pixel / phases_per_pixel, .y = 0};
  FT_Set_Transform(face, nullptr, &offset);
  constexpr FT_Int32 flags = FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT;
  if (FT_Set_Pixel_Sizes(face, 0, glyph.size) != 0) return {};
  if (FT_Load_Char(face, glyph.code_point, flags) != 0) return {};
  if (face == faces_->cjk && glyph.weight == Weight::bold) {
    // That font has one weight. Only upright strokes are thickened, which keeps small kanji open.
    FT_Outline_EmboldenXY(&face->glyph->outline, glyph.size * freetype_units_per_pixel / 28, 0);
  }
  if (FT_Render_Glyph(face->glyph, FT_RENDER_MODE_LIGHT) != 0) return {};

  const FT_Bitmap& bitmap = face->glyph->bitmap;
  GlyphImage image{.box = {face->glyph->bitmap_left, -face->glyph->bitmap_top,
                           static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows)}};
  for (std::ptrdiff_t y = 0; y < image.box.height; ++y) {
    const unsigned char* row = bitmap.buffer + y * bitmap.pitch;
    image.coverage.insert(image.coverage.end(), row, row + bitmap.width);
  }
  return image;
}

}  // namespace linefall::client
