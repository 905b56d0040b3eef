// The chart of how attack added up over one round of a match; in a solo game, the rows cleared.
#pragma once

#include <cstddef>

#include "linefall/v1/records.pb.h"
#include "server/web/pages/html.hpp"

namespace linefall::server {

class Server;

inline constexpr int max_charted_players = 6;
// Packed or unpacked. The chart is in the round's result and no board is run, so this bounds its
// cost.
inline constexpr std::size_t max_charted_replay_bytes = std::size_t{1024} * 1024;

// For `chart` in match.html, or false if the replay is gone, too large or cannot tell. `round`
// counts from 1. Throws HttpError.
FieldValue attack_chart_fields(Server& game, const v1::MatchSummary& match, int round);

}  // namespace linefall::server
