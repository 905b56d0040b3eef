// In a round of more than two: whom the player aims at.
#pragma once

#include <span>

#include "client/ui/match/match_layout.hpp"
#include "client/ui/toolkit/page.hpp"

namespace linefall::client::ui {

bool is_aiming(const RoundView& round);
// Marks the target and the attackers. A click on a board aims at it, and keys choose a strategy.
void add_aiming(const Scene& scene, std::span<const BoardPlace> places, Page& page);
// A tab for each strategy.
void add_strategy_chooser(const Scene& scene, Rect bar, Page& page);
// For a compact stage: one button, which shows the strategy and goes on to the next.
void add_strategy_button(const Scene& scene, const Rect& box, Page& page);

}  // namespace linefall::client::ui
