// Scenes of the Devices screen.
#pragma once

#include "common/wire/limits.hpp"
#include "tests/client/ui/scenes.hpp"

namespace linefall::client::ui {

inline std::vector<Scene> every_devices_screen() {
  Scene scene = room_list_scene(0);
  scene.form.opened = Screen::devices;
  scene.date_ms = 1'800'000'000'000;
  std::vector<Scene> scenes{scene};
  scenes.emplace_back(scene).connection->devices.is_refused = true;
  Devices& devices = scene.connection->devices;
  devices.list.emplace();
  for (int index = 0; index < max_keys_per_player; ++index) {
    v1::KeyList::Key& key = *devices.list->add_keys();
    key.set_fingerprint(std::string(64, static_cast<char>('0' + index)));
    key.set_label(index == 2 ? "" : "Linefall (OS " + std::to_string(index) + ")");
    key.set_linked_at_ms(index == 0 ? 0 : scene.date_ms - std::int64_t{index} * 100'000'000);
    key.set_current(index == 1);
  }
  scenes.push_back(scene);
  devices.code = "WWWWW-WWWWW";
  scenes.push_back(scene);
  devices.code_expires_at = link_code_lifetime;
  scenes.push_back(scene);
  scenes.emplace_back(scene).form.key_to_revoke = devices.list->keys(0).fingerprint();
  scene.form.link_code = devices.code_to_confirm = "BCDFG-HJKLM";
  scenes.push_back(scene);
  return scenes;
}

}  // namespace linefall::client::ui
