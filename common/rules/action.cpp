#include "common/rules/action.hpp"

#include <algorithm>
#include <array>

namespace linefall {
namespace {

constexpr auto action_names = std::to_array<std::string_view>(
    {"left", "right", "left_wall", "right_wall", "cw", "ccw", "flip", "soft_drop", "sonic_drop",
     "hard_drop", "hold", "front", "back", "turn_back", "turn_front", "turn_left", "turn_right"});
static_assert(action_names.size() == static_cast<std::size_t>(last_action));

}  // namespace

std::string_view name_of(Action action) { return action_names[static_cast<int>(action) - 1]; }

std::optional<Action> action_named(std::string_view name) {
  const auto index = std::ranges::find(action_names, name) - action_names.begin();
  if (index == std::ssize(action_names)) return std::nullopt;
  return static_cast<Action>(index + 1);
}

}  // namespace linefall
