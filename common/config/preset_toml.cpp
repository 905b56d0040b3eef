#include "common/config/preset_toml.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <vector>

#include "common/config/toml_reading.hpp"
#include "common/rules/presets.hpp"
#include "common/rules/settings.hpp"
#include "common/rules/words.hpp"

namespace linefall {
namespace {

struct TomlEntry {
  std::string key;    // In lower case.
  std::string value;  // As `--set` would spell it.
  toml::source_index line = 0;
};

// The version comes first, as it explains any other fault; then the preset that the rest change.
std::vector<TomlEntry> entries_in_order(const toml::table& table) {
  std::vector<TomlEntry> entries;
  for (const auto& [key, node] : table) {
    entries.push_back({lower_case(key.str()), spelling_of(node), key.source().begin.line});
  }
  std::ranges::sort(entries, {}, [](const TomlEntry& entry) {
    return std::tuple(entry.key != "version", entry.key != "preset", entry.line);
  });
  return entries;
}

void apply_entry(const TomlEntry& entry, Rules& rules) {
  if (entry.key == "version") {
    if (entry.value == fmt::to_string(preset_format_version)) return;
    throw SettingError("setting.version",
                       "version must be {}, not {}; a newer Linefall may read this file",
                       preset_format_version, quoted_word(entry.value));
  }
  if (entry.key == "preset") {
    rules = preset_named(entry.value).rules;
  } else {
    change_setting(rules, entry.key, entry.value);
  }
}

}  // namespace

Rules rules_from_toml(std::string_view text, std::string_view source) {
  Rules rules = preset_named(default_preset).rules;
  std::set<std::string> keys;
  for (const TomlEntry& entry : entries_in_order(parse_table(text, source))) {
    try {
      if (!keys.insert(entry.key).second)
        throw SettingError("setting.twice", "{} is set twice", entry.key);
      apply_entry(entry, rules);
    } catch (const SettingError& error) {
      throw SettingError(at_line(source, entry.line, error.reason()));
    }
  }
  try {
    check_consistent(rules);
  } catch (const SettingError& error) {
    throw SettingError(in_file(source, error.reason()));
  }
  return rules;
}

// Written as text because toml++ keeps neither comments nor order, and people edit these files.
std::string rules_to_toml(const Rules& rules) {
  std::string text = fmt::format("version = {}\n", preset_format_version);
  for (const Setting& setting : all_settings()) {
    if (!setting.applies_to(rules)) continue;
    const std::string_view quote = setting.kind == Setting::Kind::choice ? "\"" : "";
    text += fmt::format("\n# {}: {}\n{} = {}{}{}\n", setting.description, setting.range_text(),
                        setting.name, quote, setting.text_of(setting.get(rules)), quote);
  }
  return text;
}

}  // namespace linefall
