// The font files that the build copies from the system into the program.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

namespace linefall::client {

struct FontFile {
  const void* bytes;
  std::size_t size;
};

extern const FontFile regular_font;
extern const FontFile bold_font;

// The large ones, for what Inter lacks. In the order of boot.js.
enum class Fallback : std::uint8_t { cjk, emoji };

// A native program has them compiled in. A page defines this itself: it fetches each when it is
// first asked for, and gives nothing until it has come.
std::optional<FontFile> fallback_font(Fallback which);

}  // namespace linefall::client
