// What the Devices screen shows of a player's keys.
#pragma once

#include <optional>
#include <string>

#include "common/rules/tick.hpp"
#include "linefall/v1/keys.pb.h"

namespace linefall::client::ui {

struct Devices {
  std::optional<v1::KeyList> list;
  bool is_refused = false;  // No list will come.
  std::string code;         // For another device to enter. It stays a while after it expires.
  Time code_expires_at{};
  // One that was entered here, and is good if the player agrees to leave this device's records.
  std::string code_to_confirm;
};

}  // namespace linefall::client::ui
