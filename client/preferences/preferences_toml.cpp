#include "client/preferences/preferences_toml.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <sstream>
#include <utility>

#include "client/preferences/key_migration.hpp"
#include "common/config/toml_reading.hpp"
#include "common/rules/words.hpp"

namespace linefall::client {
namespace {

// As one line where it can be, and never under a heading, so that it may stand anywhere in a table.
std::string entry_text(std::string_view key, const toml::node& value) {
  toml::table holder;
  toml::node& copy = holder.insert(key, value).first->second;
  if (auto* table = copy.as_table()) table->is_inline(true);
  if (auto* list = copy.as_array(); list != nullptr && list->is_array_of_tables()) {
    for (toml::node& item : *list) item.as_table()->is_inline(true);
  }
  std::ostringstream text;
  text << toml::toml_formatter(holder, toml::format_flags::allow_unicode_strings) << '\n';
  return text.str();
}

Key bindable_key(const toml::node& value, std::string_view action) {
  const std::optional<Key> key = key_named(lower_case(spelling_of(value)));
  if (key && is_bindable(*key)) return *key;
  throw SettingError("setting.bad_key", "{} cannot be bound to {}; docs/settings.md lists the keys",
                     action, quoted_word(spelling_of(value)));
}

std::vector<Key> bindable_keys(const toml::node& value, std::string_view action) {
  if (!value.is_array()) return {bindable_key(value, action)};
  std::vector<Key> keys;
  for (const toml::node& item : *value.as_array()) keys.push_back(bindable_key(item, action));
  return keys;
}

std::vector<std::string> recent_servers_in(const toml::node& value) {
  const toml::array* list = value.as_array();
  if (list == nullptr || list->size() > max_recent_servers ||
      !(list->empty() || list->is_homogeneous<std::string>())) {
    throw SettingError("setting.bad_recent_servers",
                       "recent_servers must be a list of at most {} addresses in quotes",
                       max_recent_servers);
  }
  std::vector<std::string> servers;
  try {
    for (const toml::node& item : *list) {
      servers.push_back(
          clean_text(spelling_of(item), max_address_characters, "an address in recent_servers"));
    }
  } catch (const TextError& error) {
    throw SettingError(error.reason());
  }
  return servers;
}

// TOML puts a line that was added at the end of the file into the last table.
Message warning_about(std::string_view stray) {
  const std::string name = lower_case(stray);
  const auto has_name = [&](const Preference& known) { return known.setting.name == name; };
  if (std::ranges::any_of(all_preferences(), has_name))
    return Message("setting.in_table", "{} does nothing here: move it above the first [table]",
                   name);
  return Message("setting.unknown", "unknown setting {}", quoted_word(stray));
}

class SettingsReader {
 public:
  SettingsReader(std::string_view source, const KeyboardLayout& layout)
      : source_(source), layout_(layout) {}

  SettingsDocument read(std::string_view text) && {
    try {
      const toml::table table = parse_table(text, source_);
      read_version(table);
      read_table(table, "", [&](const std::string& name, const toml::node& value) {
        return read_top_entry(name, value);
      });
    } catch (const SettingError& error) {
      document_.faults.push_back(error.reason());
      document_.is_unread = true;
    }
    return std::move(document_);
  }

 private:
  Message located(const toml::key& key, const Message& message) const {
    return at_line(source_, key.source().begin.line, message);
  }

  void read_version(const toml::table& table) {
    for (const auto& [key, value] : table) {
      if (lower_case(key.str()) != "version") continue;
      names_positions_ = spelling_of(value) == fmt::to_string(settings_format_version);
      if (names_positions_ || spelling_of(value) == "1") continue;
      throw SettingError(
          located(key, Message("setting.version",
                               "version must be {}, not {}; a newer Linefall may read this file",
                               settings_format_version, quoted_word(spelling_of(value)))));
    }
  }

  // `read_entry` tells whether it knows the name. A fault costs only its own entry.
  template <typename ReadEntry>
  void read_table(const toml::table& table, std::string_view table_name, ReadEntry read_entry) {
    std::set<std::string> names;
    for (const auto& [key, value] : table) {
      try {
        const std::string name = lower_case(key.str());
        if (!names.insert(name).second)
          throw SettingError("setting.twice", "{} is set twice", quoted_word(name));
        if (read_entry(name, value)) continue;
        document_.warnings.push_back(located(key, warning_about(key.str())));
        document_.unknown[std::string(table_name)] += entry_text(key.str(), value);
      } catch (const SettingError& error) {
        document_.faults.push_back(located(key, error.reason()));
      }
    }
  }

  bool read_top_entry(const std::string& name, const toml::node& value) {
    for (const Preference& preference : all_preferences()) {
      if (preference.setting.name != name) continue;
      if (preference.text != nullptr && !value.is_string())
        throw SettingError("setting.not_text", "{} must be text in quotes", name);
      preference.set_from_text(document_.preferences, spelling_of(value));
      return true;
    }
    if (name == "recent_servers") {
      document_.preferences.recent_servers = recent_servers_in(value);
      return true;
    }
    const auto map = std::ranges::find(all_key_maps(), name, &KeyMap::name);
    if (map == all_key_maps().end()) return name == "version";
    if (!value.is_table())
      throw SettingError("setting.not_table", "{0} must be a table: [{0}]", name);
    read_key_map(*value.as_table(), *map);
    return true;
  }

  // A key that the file names is taken from whatever has it only by default.
  void read_key_map(const toml::table& table, const KeyMap& map) {
    Handling& handling = document_.preferences.handling;
    const std::vector<KeyRow> rows = map.rows();
    std::map<Key, std::string_view> named;
    read_table(table, map.name, [&](const std::string& name, const toml::node& value) {
      const auto row = std::ranges::find(rows, name, &KeyRow::name);
      if (row == rows.end()) return false;
      const std::vector<Key> keys = bindable_keys(value, name);
      for (const Key key : keys) {
        if (!named.contains(key)) continue;
        throw SettingError("setting.key_conflict", "{} and {} are both bound to {}", name,
                           named[key], quoted_word(name_of(key)));
      }
      map.unbind(row->binding, handling);
      for (const Key key : keys) {
        map.bind(key, row->binding, handling);
        named[key] = row->name;
      }
      return true;
    });
    if (!names_positions_) migrate_to_positions(map, layout_, handling);
  }

  std::string_view source_;
  const KeyboardLayout& layout_;
  bool names_positions_ = false;
  SettingsDocument document_;
};

std::string preference_text(const Preference& preference, const Preferences& preferences) {
  const Setting& setting = preference.setting;
  const std::string value = preference.text_in(preferences);
  const bool is_quoted = preference.text != nullptr || setting.kind == Setting::Kind::choice;
  return fmt::format("\n# {}.\n# Range: {}\n", setting.description, preference.range_text()) +
         (is_quoted ? entry_text(setting.name, toml::value<std::string>(value))
                    : fmt::format("{} = {}\n", setting.name, value));
}

std::string recent_servers_text(const std::vector<std::string>& servers) {
  toml::array list;
  list.insert(list.cend(), servers.begin(), servers.end());
  return fmt::format(
      "\n# The servers last used, the latest first.\n# Range: up to {} addresses\n{}",
      max_recent_servers, entry_text("recent_servers", list));
}

std::string key_map_text(const KeyMap& map, const Handling& handling) {
  std::string text =
      fmt::format("\n# Each key is named for its position on a US keyboard.\n[{}]\n", map.name);
  for (const auto& [binding, name, label] : map.rows()) {
    std::vector<std::string> keys;
    for (const Key key : map.keys_for(binding, handling)) keys.push_back(quoted_word(name_of(key)));
    text += fmt::format("{} = [{}]  # {}\n", name, fmt::join(keys, ", "), label);
  }
  return text;
}

}  // namespace

SettingsDocument settings_from_toml(std::string_view text, std::string_view source,
                                    const KeyboardLayout& layout) {
  return SettingsReader(source, layout).read(text);
}

// Written as text because toml++ keeps neither comments nor order, and people edit this file.
std::string settings_to_toml(const SettingsDocument& document) {
  const auto unknown_in = [&](std::string_view table) {
    const auto found = document.unknown.find(table);
    return found == document.unknown.end() ? "" : "\n" + found->second;
  };
  std::string text = fmt::format("version = {}\n", settings_format_version);
  for (const Preference& preference : all_preferences())
    text += preference_text(preference, document.preferences);
  text += recent_servers_text(document.preferences.recent_servers) + unknown_in("");
  for (const KeyMap& map : all_key_maps())
    text += key_map_text(map, document.preferences.handling) + unknown_in(map.name);
  return text;
}

}  // namespace linefall::client
