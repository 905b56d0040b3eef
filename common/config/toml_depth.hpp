// Limits how deep a TOML text nests. toml++ recurses once for each level, and sets no limit on
// keys.
#pragma once

#include <string_view>

namespace linefall {

// The parts of one dotted key or table header, and the arrays and inline tables around one value.
inline constexpr int max_toml_depth = 16;

// Throws SettingError, whose message starts with `source` and the line.
void check_toml_depth(std::string_view text, std::string_view source);

}  // namespace linefall
