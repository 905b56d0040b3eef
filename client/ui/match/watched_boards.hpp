// Which boards of a round a watcher sees large, and how they change that.
#pragma once

#include <vector>

#include "client/ui/model/scene.hpp"

namespace linefall::client::ui {

// A spectator is, and so is a player who was knocked out a moment ago while others play on.
bool is_watching(const RoundView& round);

WatchMode mode_of(const RoundView& round, const Watching& watching);
// From left to right; none if all are of one size. The leader stands in when every chosen seat is
// out.
std::vector<int> featured_seats(const RoundView& round, const Watching& watching);
// The boards that are worth a full feed.
std::vector<int> seats_to_focus(const RoundView& round, const Form& form);

// Each of these gives the seats that are chosen after such a change: at most `max_focused_boards`.

// The last one gives way to the next seat that is still in, or at -1 to the one before.
std::vector<int> stepped_choice(const RoundView& round, const Watching& watching, int step);
std::vector<int> widened_choice(const RoundView& round, const Watching& watching);
std::vector<int> narrowed_choice(const RoundView& round, const Watching& watching);
// Starts a choice with that seat, adds it to the choice, or takes it out.
std::vector<int> toggled_choice(const RoundView& round, const Watching& watching, int seat);

}  // namespace linefall::client::ui
