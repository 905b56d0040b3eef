// The tables of rooms, presets and settings, for a person to read.
#pragma once

#include <string>

#include "linefall/v1/server.pb.h"

namespace linefall::client {

std::string room_table(const v1::RoomList& list);
std::string preset_table(const v1::Welcome& welcome);
std::string setting_table();

}  // namespace linefall::client
