// The file settings.toml in a player's profile.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "client/preferences/preferences_toml.hpp"

namespace linefall::client {

inline constexpr std::uintmax_t max_settings_file_bytes = std::uintmax_t{64} * 1024;

// A missing file gives the defaults. One that cannot be read gives them too, with a fault.
SettingsDocument read_settings(const std::filesystem::path& profile);

// Changes only what differs between `before` and `after`, since the player or another window may
// have changed the rest. A file with faults is first copied, and the copy's path is returned.
// Throws SettingError, and then the file is as it was.
std::optional<std::filesystem::path> save_settings(const Preferences& before,
                                                   const Preferences& after,
                                                   const std::filesystem::path& profile);

}  // namespace linefall::client
