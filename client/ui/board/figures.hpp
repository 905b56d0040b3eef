// The statistics that are shown with a board, which depend on the mode.
#pragma once

#include <string>
#include <vector>

#include "client/core/round/round_view.hpp"
#include "client/language/words.hpp"

namespace linefall::client::ui {

struct Figure {
  std::string value;
  std::string caption;
};

// Always three.
std::vector<Figure> figures_under(const Words& words, const RoundView& round, int seat);
// A solo game's goal, or a royale's knockouts and badges. At most three.
std::vector<Figure> figures_beside(const Words& words, const RoundView& round, int seat);
// For a board that has no room for figures under it.
std::string pace_line(const Words& words, const SeatView& seat);

int count_still_in(const RoundView& round);
// The time played or left, or why the clock stands.
std::string round_clock_text(const Words& words, const RoundView& round);

}  // namespace linefall::client::ui
