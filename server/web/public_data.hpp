// What anyone may know of the rooms and the records. Each function waits for another thread, so it
// is only for the web's workers. All throw HttpError.
#pragma once

#include <optional>
#include <string>

#include "linefall/v1/client.pb.h"
#include "linefall/v1/server.pb.h"
#include "server/match/scoreboard.hpp"
#include "server/store/rating_history.hpp"

namespace linefall::server {

class Server;

struct PublicRoom {
  v1::RoomSummary summary;
  std::optional<Scoreboard> match;
};

// Up to `limit` of them, by name.
v1::RoomList public_rooms(Server& game, std::string after, int limit);
// Nothing for a private room, as for a missing one.
std::optional<PublicRoom> public_room(Server& game, const std::string& name);
// For ListMatches, GetPlayerRecord and GetLeaderboard.
v1::ServerMessage ask_as_public(Server& game, const v1::ClientMessage& query);
v1::MatchSummary public_match(Server& game, const std::string& id);
std::string public_replay(Server& game, const std::string& id);
// Nothing if its file is larger.
std::optional<std::string> public_replay_within(Server& game, const std::string& id,
                                                std::size_t max_bytes);
v1::PlayerRecord public_player(Server& game, const std::string& identity);
// `identity` is as in a PlayerRecord.
RatingHistory public_rating_history(Server& game, const std::string& identity);

}  // namespace linefall::server
