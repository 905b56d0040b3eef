#include "client/ui/screens/rule_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "client/ui/model/room_wording.hpp"
#include "client/ui/toolkit/steppers.hpp"
#include "common/wire/limits.hpp"

namespace linefall::client::ui {
namespace {

using DraftSetter = std::function<void(SetupDraft&, int)>;

Setting number_option(std::string_view name, int min, int max, std::string_view description) {
  return {.name = name, .description = description, .min = min, .max = max};
}

Setting choice_option(std::string_view name, std::vector<std::string_view> choices,
                      std::string_view description) {
  Setting option = number_option(name, 0, static_cast<int>(choices.size()) - 1, description);
  option.kind = Setting::Kind::choice;
  option.choices = std::move(choices);
  return option;
}

// Files and commands use short names, some of which read badly as English.
std::string choice_label(const Words& words, std::string_view choice) {
  using Rewording = std::pair<std::string_view, std::string_view>;
  constexpr auto rewordings = std::to_array<Rewording>({{"False", "Off"},
                                                        {"True", "On"},
                                                        {"Srs", "SRS"},
                                                        {"Srs+", "SRS+"},
                                                        {"T", "T-spins only"},
                                                        {"All-mini", "T-spins and minis"}});
  std::string label = as_label(words, choice);
  for (const auto& [plain, better] : rewordings) {
    if (label == plain) return std::string(better);
  }
  return label;
}

std::string range_of(const Words& words, const Setting& setting) {
  if (setting.choices.empty()) return words.translate(setting.range());
  std::vector<std::string> choices;
  choices.reserve(setting.choices.size());
  for (const std::string_view choice : setting.choices)
    choices.push_back(choice_label(words, choice));
  return words("one of {}",
               fmt::to_string(fmt::join(choices, words.in_context("between choices", ", "))));
}

RuleRow rule_row(const Words& words, const Setting& setting, int value, const DraftSetter& set) {
  const auto choose = [set](int chosen) -> Command {
    return EditForm{[=](Form& form) { set(form.draft, chosen); }};
  };
  const bool moves_in_tenths =
      setting.kind == Setting::Kind::thousandths && setting.max > one_whole;
  Stepper stepper =
      setting_stepper(words, setting, value, choose, moves_in_tenths ? one_whole / 10 : 1);
  if (!setting.choices.empty()) stepper.value = choice_label(words, setting.text_of(value));
  return {std::string(setting.name),
          words.in_context("meaning and range", "{}: {}.", words.of(setting.description),
                           range_of(words, setting)),
          stepper};
}

std::vector<Preset> presets_in(const Scene& scene) {
  return presets_on_offer(scene.connection->presets, scene.own_presets);
}

RuleRow preset_row(const SetupDraft& draft, const Scene& scene) {
  const auto choose = [rooms_mode =
                           scene.connection->rules->mode](const Preset& preset) -> Command {
    return EditForm{[=](Form& form) {
      form.draft.preset = preset.name;
      form.draft.rules = preset.rules;
      // Most presets say nothing of the mode, and must not turn a sprint into a match.
      if (!preset.rules.is_solo()) form.draft.rules.mode = rooms_mode;
    }};
  };
  return {msgid("preset"),
          scene.words("Replaces the game's settings. Those that differ from it are coloured."),
          preset_stepper(scene.words, presets_in(scene), draft.preset, choose)};
}

void set_draft_seats(SetupDraft& draft, int seats) {
  draft.seats = seats;
  draft.min_players = std::min(draft.min_players, seats);
}

void set_draft_format(SetupDraft& draft, int index) {
  const auto seats_of = [](v1::Format format) {
    return format == v1::FORMAT_ROYALE ? max_seats : usual_seats;
  };
  const auto format = static_cast<v1::Format>(v1::FORMAT_FREE_FOR_ALL + index);
  // A number of seats that the host chose stands.
  if (draft.seats == seats_of(draft.format)) set_draft_seats(draft, seats_of(format));
  draft.format = format;
}

void add_versus_rows(const Words& words, const SetupDraft& draft, std::vector<RuleRow>& rows) {
  rows.push_back(rule_row(
      words,
      choice_option(msgid("format"), {msgid("free-for-all"), msgid("teams"), msgid("royale")},
                    msgid("Who plays against whom")),
      draft.format - v1::FORMAT_FREE_FOR_ALL, set_draft_format));
  rows.push_back(rule_row(
      words, number_option(msgid("first to"), 1, max_first_to, msgid("Rounds that win a match")),
      draft.first_to, [](SetupDraft& to, int value) { to.first_to = value; }));
  rows.push_back(rule_row(
      words, number_option(msgid("seats"), 2, max_seats, msgid("The most players in a match")),
      draft.seats, set_draft_seats));
  rows.push_back(rule_row(words,
                          number_option(msgid("players needed"), 2, draft.seats,
                                        msgid("No match starts by itself with fewer")),
                          draft.min_players,
                          [](SetupDraft& to, int value) { to.min_players = value; }));
}

RuleRow rated_row(const Words& words, const SetupDraft& draft) {
  return rule_row(words,
                  choice_option(msgid("rated"), {msgid("no"), msgid("yes")},
                                msgid("Whether duels change their players' ratings")),
                  draft.is_rated ? 1 : 0,
                  [](SetupDraft& to, int value) { to.is_rated = value != 0; });
}

void add_access_rows(const Words& words, const SetupDraft& draft, std::vector<RuleRow>& rows) {
  if (!draft.rules.is_solo()) rows.push_back(rated_row(words, draft));
  rows.push_back(
      rule_row(words,
               number_option(msgid("spectator delay"), 0, max_spectator_delay_seconds,
                             msgid("Seconds by which spectators trail, so none can coach")),
               draft.spectator_delay_seconds,
               [](SetupDraft& to, int value) { to.spectator_delay_seconds = value; }));
  rows.back().stepper.value = words("{} s", draft.spectator_delay_seconds);
  rows.push_back(rule_row(words,
                          choice_option(msgid("room list"), {msgid("listed"), msgid("unlisted")},
                                        msgid("An unlisted room is found only by its name")),
                          draft.is_unlisted ? 1 : 0,
                          [](SetupDraft& to, int value) { to.is_unlisted = value != 0; }));
  if (!draft.rules.is_solo()) {
    rows.push_back(
        rule_row(words,
                 choice_option(msgid("quick play"), {msgid("no"), msgid("yes")},
                               msgid("Whether quick play may seat people here, if the room is "
                                     "public, unrated and of an unchanged preset")),
                 draft.takes_quick_play ? 1 : 0,
                 [](SetupDraft& to, int value) { to.takes_quick_play = value != 0; }));
  }
  rows.push_back(rule_row(words,
                          choice_option(msgid("keys only"), {msgid("no"), msgid("yes")},
                                        msgid("Whether guests, who have no key, are kept out")),
                          draft.is_keys_only ? 1 : 0,
                          [](SetupDraft& to, int value) { to.is_keys_only = value != 0; }));
  rows.push_back(rule_row(words,
                          choice_option(msgid("password"), {msgid("none"), msgid("required")},
                                        msgid("Whether newcomers need a password")),
                          draft.is_locked ? 1 : 0,
                          [](SetupDraft& to, int value) { to.is_locked = value != 0; }));
}

}  // namespace

std::vector<RuleRow> room_rows(const SetupDraft& draft, const Scene& scene) {
  std::vector<RuleRow> rows{preset_row(draft, scene)};
  if (!draft.rules.is_solo()) add_versus_rows(scene.words, draft, rows);
  if (!scene.connection->is_embedded) add_access_rows(scene.words, draft, rows);
  return rows;
}

std::vector<RuleRow> setting_rows(const SetupDraft& draft, const Scene& scene) {
  const std::vector<Preset> presets = presets_in(scene);
  const auto preset = std::ranges::find(presets, draft.preset, &Preset::name);
  std::vector<RuleRow> rows;
  for (const Setting& setting : all_settings()) {
    if (!setting.applies_to(draft.rules)) continue;
    const int value = setting.get(draft.rules);
    rows.push_back(
        rule_row(scene.words, setting, value,
                 [set = setting.set](SetupDraft& to, int chosen) { set(to.rules, chosen); }));
    rows.back().is_changed = preset != presets.end() && setting.get(preset->rules) != value;
  }
  return rows;
}

}  // namespace linefall::client::ui
