// A request to go straight to a room, without a stop at the room list.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/app/options.hpp"
#include "client/language/words.hpp"
#include "common/rules/board_state.hpp"
#include "common/rules/presets.hpp"
#include "linefall/v1/client.pb.h"

namespace linefall::client::app {

struct JoinIntent {
  std::string room;
  v1::ClientMessage request;  // Asked again while the room does not exist, unless `is_rejoining`.
  std::vector<v1::ClientMessage> once_inside;
  bool is_rejoining = false;
};

// These are for the embedded server.
JoinIntent bot_match_intent(int level, const Words& words);
JoinIntent new_room_intent(const std::string& room);
JoinIntent solo_intent(const Preset& preset, const std::optional<BoardState>& position,
                       const Words& words);

// The server gives a key back the place that it holds for it.
JoinIntent rejoin_intent(const std::string& room, bool plays);

// What --room or --solo asks of the server that --server names.
std::optional<JoinIntent> intent_from_options(const Options& options, std::uint32_t random);

}  // namespace linefall::client::app
