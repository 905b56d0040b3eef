#include "client/cli/room/room_setup.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "common/config/preset_files.hpp"
#include "common/rules/settings.hpp"
#include "common/rules/words.hpp"
#include "common/text/text.hpp"
#include "common/wire/enum_words.hpp"
#include "common/wire/rules_wire.hpp"

namespace linefall::client {
namespace {

// The solo game that is not a mode of its own: marathon, under the preset of the same name.
constexpr std::string_view solo_pit = "pit";

v1::Setting solo_mode_from(const std::string& word) {
  std::vector<std::string_view> modes = setting_named("mode").choices;
  std::erase(modes, "versus");
  modes.push_back(solo_pit);
  if (std::ranges::count(modes, word) == 0) {
    throw SettingError(
        fmt::format("--solo must be one of {}, not {}", listed(modes), quoted_word(word)));
  }
  return setting_from("mode=" + (word == solo_pit ? "marathon" : word));
}

v1::Rules rules_from(const RoomFlags& flags) {
  const std::string solo = lower_case(flags.solo.value_or(""));
  if (solo == solo_pit && (flags.rules_file || flags.preset)) {
    throw SettingError("--solo pit has a preset of its own: with another, use --solo marathon");
  }
  v1::Rules rules;
  if (flags.rules_file) {
    rules = rules_to_wire(load_preset(*flags.rules_file).rules, default_preset);
  } else if (flags.preset) {
    rules.set_preset(clean_text(*flags.preset, max_preset_name_characters, "--preset"));
  } else {
    rules.set_preset(std::string(solo == solo_pit ? solo_pit : default_preset));
  }
  if (flags.solo) put_setting(rules, solo_mode_from(solo));
  for (const std::string& change : flags.changes) put_setting(rules, setting_from(change));
  return rules;
}

}  // namespace

v1::RoomSetup room_setup_from(const RoomFlags& flags) {
  if (flags.players && flags.seats && *flags.players > *flags.seats) {
    throw std::invalid_argument(
        fmt::format("--seats {} is too few for {} players", *flags.seats, *flags.players));
  }
  v1::RoomSetup setup;
  *setup.mutable_rules() = rules_from(flags);
  if (flags.format) setup.set_format(format_from(*flags.format));
  setup.set_first_to(flags.first_to);
  setup.set_min_players(flags.players.value_or(0));
  setup.set_seats(flags.seats.value_or(setup.min_players()));
  setup.set_unlisted(flags.unlisted);
  setup.set_rated(flags.rated);
  setup.set_quick_play(flags.allows_quick_play);
  setup.set_keys_only(flags.keys_only);
  setup.set_spectator_delay_seconds(flags.spectator_delay_seconds);
  return setup;
}

v1::Setting setting_from(std::string_view change) {
  const std::size_t equals = change.find('=');
  if (equals == std::string_view::npos) {
    throw SettingError("a setting is written KEY=VALUE, not " + quoted_word(change));
  }
  const Setting& setting = setting_named(change.substr(0, equals));
  v1::Setting wire;
  wire.set_name(std::string(setting.name));
  wire.set_value(setting.text_of(setting.parse(change.substr(equals + 1))));
  return wire;
}

void put_setting(v1::Rules& rules, const v1::Setting& setting) {
  auto& settings = *rules.mutable_settings();
  const auto found = std::ranges::find(settings, setting.name(), &v1::Setting::name);
  *(found == settings.end() ? settings.Add() : &*found) = setting;
}

v1::Format format_from(std::string_view word) {
  for (const v1::Format format : {v1::FORMAT_FREE_FOR_ALL, v1::FORMAT_TEAMS, v1::FORMAT_ROYALE}) {
    if (format_word(format) == lower_case(word)) return format;
  }
  throw std::invalid_argument("the format must be free-for-all, teams or royale, not " +
                              quoted_word(word));
}

}  // namespace linefall::client
