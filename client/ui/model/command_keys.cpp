#include "client/ui/model/command_keys.hpp"

#include <algorithm>

namespace linefall::client::ui {

std::vector<Key> keys_of(MatchCommand wanted, const Scene& scene) {
  const KeyMap& map = scene.connection->round->well.is_flat() ? flat_key_map() : pit_key_map();
  return map.keys_for(wanted, scene.form.preferences.handling);
}

std::optional<Key> key_to_show(std::span<const Key> keys, bool prefers_gamepad) {
  if (keys.empty()) return std::nullopt;
  const auto found = std::ranges::find(keys, prefers_gamepad, is_on_gamepad);
  return found == keys.end() ? keys.front() : *found;
}

std::optional<Key> add_command_keys(MatchCommand bound, const Command& command, const Scene& scene,
                                    Page& page) {
  const std::vector<Key> keys = keys_of(bound, scene);
  for (const Key key : keys) page.shortcuts.emplace(key, command);
  return key_to_show(keys);
}

}  // namespace linefall::client::ui
