// Preferences as TOML text: a `version`, a key for each preference, and a table for each key map.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "client/controls/keyboard_layout.hpp"
#include "client/preferences/preferences.hpp"

namespace linefall::client {

inline constexpr int settings_format_version = 2;

struct SettingsDocument {
  Preferences preferences;  // Whatever was missing or wrong has its default.
  // Each message starts with the source and the line.
  std::vector<Message> faults;
  std::vector<Message> warnings;
  bool is_unread = false;  // Its one fault is of the whole file.
  // The entries that this program does not know, as TOML, by their table. The top one's name is "".
  std::map<std::string, std::string, std::less<>> unknown;
};

// `layout` places the keys of a file of version 1, which is also what one without a version is.
SettingsDocument settings_from_toml(std::string_view text, std::string_view source,
                                    const KeyboardLayout& layout = {});
std::string settings_to_toml(const SettingsDocument& document);

}  // namespace linefall::client
