// A round's boards as lines of text, which fit 80 columns by 24 lines.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "client/core/round/round_view.hpp"

namespace linefall::client {

inline constexpr int picture_columns = 80;

enum class ColourMode : std::uint8_t { plain, colour };

// The leaders' boards side by side, and then a status line. A pit is a height map, seen from above.
std::vector<std::string> draw_round(const RoundView& round, ColourMode colour_mode);

}  // namespace linefall::client
