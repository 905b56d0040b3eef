// Rules as TOML text: a `version`, a built-in `preset` to start from, and any settings as keys.
#pragma once

#include <string>
#include <string_view>

#include "common/rules/rules.hpp"

namespace linefall {

inline constexpr int preset_format_version = 1;

// Throws SettingError, whose message starts with `source` and the line.
Rules rules_from_toml(std::string_view text, std::string_view source);

// Writes every setting that applies, so that a change to a built-in preset cannot alter it.
std::string rules_to_toml(const Rules& rules);

}  // namespace linefall
