// The window's icon: the picture of packaging/linefall.svg, as pixels.
#pragma once

#include <cstdint>
#include <vector>

namespace linefall::client {

inline constexpr int icon_side = 64;

// Red, green, blue and opacity, row by row from the top.
std::vector<std::uint8_t> icon_pixels();

}  // namespace linefall::client
