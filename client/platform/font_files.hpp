// The font files that the build copies from the system into the program.
#pragma once

#include <cstddef>

namespace linefall::client {

struct FontFile {
  const unsigned char* bytes;
  std::size_t size;
};

extern "C" const FontFile linefall_regular_font;
extern "C" const FontFile linefall_bold_font;
extern "C" const FontFile linefall_cjk_font;

}  // namespace linefall::client
