// What has changed in a room and what was said there, as sentences for a person to read.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "linefall/v1/server.pb.h"

namespace linefall::client {

// With an empty `before`, it describes the whole room.
std::vector<std::string> room_changes(const v1::RoomState& before, const v1::RoomState& after);

// Why the server would not rate a room with these rules. Nothing if it would.
std::optional<std::string> why_rules_unrated(const v1::Rules& rules, const v1::Welcome& welcome);
// Whether the room is rated, with what follows from that or what prevents it.
std::string rating_sentence(const v1::RoomSetup& setup, const v1::Welcome& welcome);

// "KEY=VALUE" for each setting that is not as in `base`.
std::vector<std::string> changed_settings(const v1::Rules& base, const v1::Rules& rules);

}  // namespace linefall::client
