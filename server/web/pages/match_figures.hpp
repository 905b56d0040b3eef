// Each player's figures over a whole match, as its page shows them.
#pragma once

#include "linefall/v1/records.pb.h"
#include "server/web/pages/html.hpp"

namespace linefall::server {

// For match.html: `tiles` for one player, a `comparison` for two, and `standings` for more.
void add_match_figures(const Site& site, const v1::MatchSummary& match, Fields& fields);

}  // namespace linefall::server
