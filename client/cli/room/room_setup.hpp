// A room's setup, parsed from flags. Throws std::invalid_argument.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "linefall/v1/room.pb.h"

namespace linefall::client {

struct RoomFlags {
  std::optional<std::string> preset;  // Left for the server to judge, which may have its own.
  std::optional<std::string> rules_file;
  std::optional<std::string> solo;
  std::vector<std::string> changes;  // Each is KEY=VALUE.
  std::optional<std::string> format;
  int first_to = 1;
  std::optional<int> players;
  std::optional<int> seats;
  bool unlisted = false;
  bool rated = false;
  bool allows_quick_play = false;
  bool keys_only = false;
  int spectator_delay_seconds = 0;
};

v1::RoomSetup room_setup_from(const RoomFlags& flags);

// From KEY=VALUE, spelled as the server would.
v1::Setting setting_from(std::string_view change);
// Replaces the setting of that name, or adds it.
void put_setting(v1::Rules& rules, const v1::Setting& setting);

v1::Format format_from(std::string_view word);

}  // namespace linefall::client
