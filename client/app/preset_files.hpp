// The player's own presets, in the `presets` folder of their profile.
#pragma once

#include <vector>

#include "client/app/storage.hpp"
#include "common/rules/presets.hpp"

namespace linefall::client::app {

struct OwnPresets {
  std::vector<Preset> presets;  // By name.
  Message problem;              // What is wrong with the first file that did not load, if any.
};

// A broken file costs only its own preset.
OwnPresets read_own_presets(const Storage& storage);
// Throws SettingError, and then any former file is as it was.
void save_preset(const Preset& preset, Storage& storage);

}  // namespace linefall::client::app
