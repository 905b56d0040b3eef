#include "client/gfx/icon.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

namespace linefall::client {
namespace {

// A piece above a flashing row.
constexpr std::array<std::string_view, 4> icon_cells = {
    ".TTT",
    "..T.",
    "##.#",
    "====",
};
constexpr int icon_cell_side = 10;
constexpr int icon_cell_pitch = 12;
constexpr int icon_margin = 9;
constexpr int icon_corner_radius = 8;

char icon_cell_at(int x, int y) {
  const auto is_in_cell = [](int at) {
    return at >= icon_margin && at < icon_side - icon_margin &&
           (at - icon_margin) % icon_cell_pitch < icon_cell_side;
  };
  if (!is_in_cell(x) || !is_in_cell(y)) return '.';
  return icon_cells[(y - icon_margin) / icon_cell_pitch][(x - icon_margin) / icon_cell_pitch];
}

std::array<std::uint8_t, 3> icon_colour(char cell) {
  switch (cell) {
    case 'T': return {0x5E, 0xE0, 0xC0};
    case '#': return {0x8B, 0x95, 0xA7};
    case '=': return {0xFF, 0xFF, 0xFF};
    default: return {0x18, 0x1D, 0x27};
  }
}

// Fades over one pixel, round the corners.
std::uint8_t icon_opacity(int x, int y) {
  const auto into_corner = [](int at) {
    return std::max(icon_corner_radius - std::min(at, icon_side - 1 - at) - 0.5, 0.0);
  };
  const double cover = icon_corner_radius + 0.5 - std::hypot(into_corner(x), into_corner(y));
  return static_cast<std::uint8_t>(255 * std::clamp(cover, 0.0, 1.0));
}

}  // namespace

std::vector<std::uint8_t> icon_pixels() {
  std::vector<std::uint8_t> pixels;
  for (int y = 0; y < icon_side; ++y) {
    for (int x = 0; x < icon_side; ++x) {
      const auto [red, green, blue] = icon_colour(icon_cell_at(x, y));
      pixels.insert(pixels.end(), {red, green, blue, icon_opacity(x, y)});
    }
  }
  return pixels;
}

}  // namespace linefall::client
