// What every reader of TOML here needs. Whoever includes this links toml++.
#pragma once

#include <fmt/format.h>
#include <toml++/toml.h>

#include <string>
#include <string_view>

#include "common/config/toml_depth.hpp"
#include "common/rules/settings.hpp"
#include "common/text/text.hpp"

namespace linefall {

// The commonest slip, `name = Ann`, which toml++ reports as a malformed number or boolean.
inline bool has_unquoted_value(std::string_view text, const toml::parse_error& error) {
  for (auto line = error.source().begin.line; line > 1; --line) {
    text.remove_prefix(text.find('\n') + 1);
  }
  text = text.substr(0, text.find_first_of("#\r\n"));
  const std::size_t equals = text.find('=');
  return equals < text.find_last_not_of(" \t") &&
         text.find_first_of("\"'", equals) == std::string_view::npos &&
         error.description().find("redefine") == std::string_view::npos;
}

// Throws SettingError, whose message starts with `source` and the line.
inline toml::table parse_table(std::string_view text, std::string_view source) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    throw SettingError(
        at_line(source, 1, Message("file.utf16", "the file is UTF-16: save it as UTF-8")));
  }
  check_toml_depth(text, source);
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    const std::string cause = printable(error.description());
    throw SettingError(at_line(
        source, error.source().begin.line,
        has_unquoted_value(text, error)
            ? Message("file.needs_quotes",
                      "not valid TOML: if the value is text, put it in \"quotes\". {}", cause)
            : Message("file.not_toml", "not valid TOML: {}", cause)));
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
