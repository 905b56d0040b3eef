#include "client/gfx/fonts.hpp"

#include <optional>

#include "client/gfx/emoji.hpp"
#include "client/gfx/freetype.hpp"

#include FT_OUTLINE_H

namespace linefall::client {
namespace {

constexpr int freetype_units_per_pixel = 64;

GlyphImage draw_emoji(const Glyph& glyph) {
  const EmojiPictures* pictures = emoji_pictures();
  if (pictures == nullptr) return {};
  const int side = emoji_side(glyph.size);
  return {{0, -glyph.size, side, side},
          pictures->draw(static_cast<int>(glyph.code_point - first_emoji), side)};
}

bool face_has(FT_Face face, char32_t code_point) {
  return FT_Get_Char_Index(face, code_point) != 0;
}

}  // namespace

struct Fonts::Faces {
  FreeType library = start_freetype();
  FT_Face regular = open_face(library, regular_font);
  FT_Face bold = open_face(library, bold_font);
  FT_Face cjk = nullptr;

  // Null if the glyph must wait for the CJK font.
  FT_Face face_for(const Glyph& glyph) {
    FT_Face inter = glyph.weight == Weight::bold ? bold : regular;
    if (face_has(inter, glyph.code_point)) return inter;
    if (cjk == nullptr) {
      const std::optional<FontFile> file = fallback_font(Fallback::cjk);
      if (!file) return nullptr;
      cjk = open_face(library, *file);
    }
    return face_has(cjk, glyph.code_point) ? cjk : inter;
  }
};

Fonts::Fonts() : faces_(std::make_unique<Faces>()) {}
Fonts::~Fonts() = default;

GlyphImage Fonts::rasterise(const Glyph& glyph) {
  if (is_emoji(glyph.code_point)) return draw_emoji(glyph);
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
    for (int x = 0; x < image.box.width; ++x) image.pixels.push_back({255, 255, 255, row[x]});
  }
  return image;
}

}  // namespace linefall::client
