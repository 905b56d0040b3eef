// The font files that the build copies from the system into the program.
#pragma once

#include <cstddef>

namespace linefall::client {

struct FontFile {
  const void* bytes;
  std::size_t size;
};

extern const FontFile regular_font;
extern const FontFile bold_font;
extern const FontFile cjk_font;

}  // namespace linefall::client
