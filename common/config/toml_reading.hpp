// What every reader of TOML here needs. Whoever includes this links toml++.
#pragma once

#include <fmt/format.h>
#include <toml++/toml.h>

#include <string>
#include <string_view>

#include "common/rules/settings.hpp"
#include "common/text/text.hpp"

namespace linefall {

// Throws SettingError, whose message starts with `source` and the line.
inline toml::table parse_table(std::string_view text, std::string_view source) {
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    throw SettingError(fmt::format("{}:{}: not valid TOML: {}", source, error.source().begin.line,
                                   printable(error.description())));
  }
}

// The value as Setting::parse takes it, or else words for the kind of thing that it is.
inline std::string spelling_of(const toml::node& node) {
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* flag = node.as_boolean()) return fmt::to_string(flag->get());
  if (const auto* whole = node.as_integer()) return fmt::to_string(whole->get());
  if (const auto* decimal = node.as_floating_point()) return fmt::to_string(decimal->get());
  if (node.is_table()) return "a table";
  return node.is_array() ? "a list" : "a date or time";
}

}  // namespace linefall
