// The fallback fonts of a native program.
#include "client/gfx/font_files.hpp"

namespace linefall::client {

extern const FontFile cjk_font;
extern const FontFile emoji_font;

std::optional<FontFile> fallback_font(Fallback which) {
  return which == Fallback::cjk ? cjk_font : emoji_font;
}

}  // namespace linefall::client
