// The player's own presets, in the `presets` folder of their profile.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "common/rules/presets.hpp"

namespace linefall::client::app {

struct OwnPresets {
  std::vector<Preset> presets;  // By name.
  std::string problem;          // What is wrong with the first file that did not load, if any.
};

// A broken file costs only its own preset.
OwnPresets read_own_presets(const std::filesystem::path& profile);
// Throws SettingError.
void save_preset(const Preset& preset, const std::filesystem::path& profile);

}  // namespace linefall::client::app
