// One match of the records: how it ended, and its rounds.
#pragma once

#include <string>

#include "client/ui/toolkit/page.hpp"

namespace linefall::client::ui {

// Fetches the match's replay, or says that it is gone.
Command replay_command(const v1::MatchSummary& match, const Words& words);

// `whose` is the identity from whose side it is told.
void add_match_details(const Scene& scene, const v1::MatchSummary& match, const std::string& whose,
                       Page& page);

}  // namespace linefall::client::ui
