// The JSON of the /api routes. It is written out field by field, because docs/http.md promises
// these names whatever becomes of the messages behind them.
#pragma once

#include <nlohmann/json.hpp>

#include "linefall/v1/records.pb.h"
#include "server/match/scoreboard.hpp"

namespace linefall::server {

using Json = nlohmann::ordered_json;

Json json_of(const v1::RoomSummary& room);
Json json_of(const Scoreboard& scoreboard);
Json json_of(const v1::MatchSummary& match);
Json json_of(const v1::PlayerRecord& player);
Json json_of(const v1::Leaderboard::Entry& entry);

}  // namespace linefall::server
