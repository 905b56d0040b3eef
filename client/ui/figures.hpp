// The numbers that go with a board, which depend on what is being played.
#pragma once

#include <string>
#include <vector>

#include "client/core/round_view.hpp"

namespace linefall::client::ui {

struct Figure {
  std::string value;
  std::string caption;
};

// Always three.
std::vector<Figure> figures_under(const RoundView& round, int seat);
// A solo game's goal, or a royale's knockouts and badges. At most three.
std::vector<Figure> figures_beside(const RoundView& round, int seat);

}  // namespace linefall::client::ui
