// A room's setup from --preset, --set and --players.
#pragma once

#include <string>
#include <vector>

#include "linefall/v1/room.pb.h"

namespace linefall::client {

// Each change is KEY=VALUE. Throws SettingError. The preset is left for the server to judge, which
// may have some of its own.
v1::RoomSetup room_setup_from(const std::string& preset, const std::vector<std::string>& changes,
                              int players);

}  // namespace linefall::client
