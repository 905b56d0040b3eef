// The table of how each player did in a match that has its result.
#pragma once

#include "client/ui/toolkit/page.hpp"

namespace linefall::client::ui {

// Lists at most that many, from the top of `area`. Returns where the table ends. All in units.
int add_standings(const Scene& scene, const RoundView& round, int max_players, const Rect& area,
                  Page& page);

}  // namespace linefall::client::ui
