// The actions that a player can give a board. Auto-repeat and buffering are done by the client.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "common/rules/fixed_vector.hpp"

namespace linefall {

// The numbers are those of the protocol.
enum class Action : std::uint8_t {
  left = 1,
  right,
  left_wall,
  right_wall,
  cw,
  ccw,
  flip,
  soft_drop,
  sonic_drop,
  hard_drop,
  hold,
  // These do something only in the pit.
  front,
  back,
  turn_back,
  turn_front,
  turn_left,
  turn_right,
};
inline constexpr Action last_action = Action::turn_right;

constexpr bool is_turn(Action action) {
  return (action >= Action::cw && action <= Action::flip) || action >= Action::turn_back;
}

inline constexpr int max_actions_per_tick = 32;
using Actions = FixedVector<Action, max_actions_per_tick>;

std::string_view name_of(Action action);
std::optional<Action> action_named(std::string_view name);

}  // namespace linefall
