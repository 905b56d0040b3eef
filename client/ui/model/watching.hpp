// How a spectator has chosen to see the rounds.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/rules/tick.hpp"

namespace linefall::client::ui {

enum class WatchMode : std::uint8_t { all, leader, chosen };

struct Watching {
  std::optional<WatchMode> mode;  // Until they choose, the size of the round does.
  std::vector<int> chosen_seats;  // From left to right.
  std::string chosen_in;          // The id of the match that has those seats.
  bool uses_gamepad = false;      // Its buttons are then the ones shown.

  bool is_casting = false;
  bool is_keyed = false;           // The caster view has the key colour behind it.
  std::optional<Time> stirred_at;  // When the pointer last moved, or the caster view was opened.
};

}  // namespace linefall::client::ui
