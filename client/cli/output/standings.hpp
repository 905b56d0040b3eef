// A round's leaders, and the status line under its boards.
#pragma once

#include <string>
#include <vector>

#include "client/core/round/round_view.hpp"

namespace linefall::client {

inline constexpr int max_drawn_boards = 3;

// The seats to draw, in ascending order: those in play with the most knockouts, then the best
// placed.
std::vector<int> leading_seats(const RoundView& round);

// The clock, and then a solo game's figures, or the set's score and who is left.
std::string status_line(const RoundView& round);

// "sprint". Empty for versus, and for rules that this program does not know.
std::string solo_mode_of(const RoundView& round);

}  // namespace linefall::client
