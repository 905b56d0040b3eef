// Decides who leads a round, steadily enough for a spectator's view to follow them.
#pragma once

#include "client/core/round/round_view.hpp"

namespace linefall::client {

// A leader who is still in keeps the lead for at least this long.
inline constexpr Tick min_lead_ticks = 5 * ticks_per_second;
// Without more knockouts, it takes this many more rows sent to take the lead.
inline constexpr int lead_margin_rows = 4;

// False once the seat has been out for long enough to see how that happened.
bool is_worth_watching(const RoundView& round, int seat);

// Of those still in, the leader has the most knockouts, and then the most rows sent.
void update_leader(RoundView& round);

}  // namespace linefall::client
