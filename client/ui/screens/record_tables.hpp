// One page of each kind of record.
#pragma once

#include "client/ui/toolkit/page.hpp"

namespace linefall::client::ui {

void add_match_list(const Scene& scene, const v1::MatchList& list, Page& page);
void add_leaderboard(const Scene& scene, const v1::Leaderboard& board, Page& page);
void add_profile(const Scene& scene, const v1::PlayerRecord& player, Page& page);
void add_saved_replays(const Scene& scene, Page& page);

}  // namespace linefall::client::ui
