// Opens font files with FreeType. Only one thread at a time may use a library and its faces.
#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H

#include <memory>
#include <stdexcept>

#include "client/gfx/font_files.hpp"

namespace linefall::client {

// Its faces go with it.
using FreeType = std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)>;

inline FreeType start_freetype() {
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) throw std::runtime_error("FreeType would not start");
  return {library, &FT_Done_FreeType};
}

inline FT_Face open_face(const FreeType& library, const FontFile& file) {
  FT_Face face = nullptr;
  const auto* bytes = static_cast<const FT_Byte*>(file.bytes);
  const auto size = static_cast<FT_Long>(file.size);
  if (FT_New_Memory_Face(library.get(), bytes, size, 0, &face) != 0) {
    throw std::runtime_error("one of this program's fonts cannot be read");
  }
  return face;
}

}  // namespace linefall::client
