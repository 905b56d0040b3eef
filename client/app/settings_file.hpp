// The file settings.toml in a player's profile.
#pragma once

#include <cstdint>
#include <optional>

#include "client/app/storage.hpp"
#include "client/preferences/preferences_toml.hpp"

namespace linefall::client::app {

inline constexpr std::string_view settings_name = "settings.toml";

inline constexpr std::uintmax_t max_settings_file_bytes = std::uintmax_t{64} * 1024;

// A missing file gives the defaults. One that cannot be read gives them too, with a fault.
SettingsDocument read_settings(const Storage& storage, const KeyboardLayout& layout = {});

// Changes only what differs between `before` and `after`, since the player or another window may
// have changed the rest. A file with faults is first copied, and the copy's name is returned.
// Throws SettingError, and then the file is as it was.
std::optional<std::string> save_settings(const Preferences& before, const Preferences& after,
                                         Storage& storage, const KeyboardLayout& layout = {});

}  // namespace linefall::client::app
