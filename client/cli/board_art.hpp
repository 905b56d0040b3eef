// A round's boards as lines of text. Those of the flat game fit 80 columns by 24 lines.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "client/core/round_view.hpp"

namespace linefall::client {

inline constexpr int max_drawn_boards = 3;

enum class Ink : std::uint8_t { plain, colour };

// Boards that are still in play get the places first. A pit is seen from the front.
std::vector<std::string> draw_round(const RoundView& round, Ink ink);

}  // namespace linefall::client
