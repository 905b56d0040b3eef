// The commands that a key can give during a match, besides moving the piece.
#pragma once

#include <cstdint>
#include <map>
#include <variant>

#include "client/controls/key.hpp"
#include "common/rules/action.hpp"

namespace linefall::client {

enum class MatchCommand : std::uint8_t {
  aim_random,
  aim_even,
  aim_attackers,
  aim_knockout,
  retry,
  pause,
  chat,
  view_left,
  view_right,
  view_top,
};

using CommandKeys = std::map<Key, MatchCommand>;

// Whatever a key can be bound to.
using Binding = std::variant<Action, MatchCommand>;

}  // namespace linefall::client
