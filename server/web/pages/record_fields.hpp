// Records as the fields of the partial templates that several pages share.
#pragma once

#include <cstdint>
#include <string>

#include "linefall/v1/records.pb.h"
#include "server/web/pages/html.hpp"

namespace linefall::server {

using MatchPlayer = v1::MatchSummary::Player;

// For name.html: a link to the player's page, or else a mark for a guest or a bot.
Fields name_fields(const Site& site, const MatchPlayer& player);
// For `when` in time.html.
Fields time_fields(std::int64_t at_ms);
// For `change` in change.html. False for an unrated match.
FieldValue rating_change_fields(const MatchPlayer& player);
// For `matches` in matches.html, from the side of the player with `identity` if there is one.
Rows match_rows(const Site& site, const v1::MatchList& list, const std::string& identity = "");
// For `entries` in ranking.html.
Rows ranking_rows(const Site& site, const v1::Leaderboard& board);

}  // namespace linefall::server
