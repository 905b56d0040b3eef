// In a round of more than two: whom the player aims at, and which board is shown large.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "client/ui/match_layout.hpp"
#include "client/ui/page.hpp"

namespace linefall::client::ui {

// The player's own while they are in. In a crowd, whoever watches gets the one that they picked, or
// else the leader; among a few, nobody, and all boards are of one size.
std::optional<int> featured_seat(const RoundView& round, const Form& form);
// The boards that are worth a full feed.
std::vector<int> seats_to_focus(const RoundView& round, const Form& form);

bool is_aiming(const RoundView& round);
// Marks the target and the attackers. A click on a board aims at it or watches it, and the keys 1
// to 4 choose a strategy.
void add_board_picking(const Scene& scene, std::span<const BoardPlace> places, Page& page);
// A tab for each strategy.
void add_strategy_chooser(const Scene& scene, Rect bar, Page& page);

}  // namespace linefall::client::ui
