// The settings screen, a tab at a time. Each change applies at once.
#include <fmt/format.h>

#include <array>

#include "client/ui/board/well_drawing.hpp"
#include "client/ui/match/match_layout.hpp"
#include "client/ui/match/touch_controls.hpp"
#include "client/ui/model/room_wording.hpp"
#include "client/ui/screens/key_rows.hpp"
#include "client/ui/screens/screens.hpp"
#include "client/ui/toolkit/menu_parts.hpp"
#include "client/ui/toolkit/steppers.hpp"
#include "common/rules/stack_text.hpp"

namespace linefall::client::ui {
namespace {

constexpr Rect settings_ping_area{784, 8, 128, 24};
constexpr Rect tabs_area{224, 32, 688, 36};
constexpr Rect settings_area{48, 84, 864, 336};
constexpr Rect preference_rows_area{48, 96, 496, 320};
constexpr Rect settings_help_area{48, 420, 616, 24};
constexpr Rect settings_buttons_area{48, 444, 616, 36};
constexpr Rect test_well_area{688, 112, 224, 320};
constexpr Rect test_button_area{688, 444, 224, 36};

struct TabChoice {
  SettingsTab tab;
  const char* label;
  Key key;
};

constexpr std::array<TabChoice, 4> tab_choices{{
    {SettingsTab::handling, msgid("Handling"), Key::h},
    {SettingsTab::keys, msgid("Keys"), Key::k},
    {SettingsTab::pit_keys, msgid("Pit keys"), Key::p},
    {SettingsTab::look_and_sound, msgid("Look, sound"), Key::l},
}};

// Null on a tab that has preferences in place of keys.
const KeyMap* key_map_on(SettingsTab tab) {
  if (tab == SettingsTab::keys) return &flat_key_map();
  return tab == SettingsTab::pit_keys ? &pit_key_map() : nullptr;
}

bool is_on_tab(const Preference& preference, SettingsTab tab) {
  return (tab == SettingsTab::handling && preference.place == Preference::Place::handling) ||
         (tab == SettingsTab::look_and_sound &&
          preference.place == Preference::Place::look_and_sound);
}

void reset_tab(Form& form) {
  const Preferences defaults;
  for (const Preference& preference : all_preferences()) {
    // The player might not be able to read their way back from the default language.
    if (is_on_tab(preference, form.settings_tab) && preference.setting.name != "language")
      preference.set(form.preferences, preference.get(defaults));
  }
  if (const KeyMap* map = key_map_on(form.settings_tab)) {
    map->copy(defaults.handling, form.preferences.handling);
  }
  form.action_to_bind.reset();
  form.binding_note.clear();
}

void add_settings_heading(const Scene& scene, Page& page) {
  if (page.is_compact()) {
    add_heading(scene, scene.words("Settings"), "", page);
    return;
  }
  page.text({48, 32, 168, 36}, scene.words("Settings"),
            {.size = heading_text, .colour = scene.theme.text, .weight = Weight::bold});
  if (scene.connection) add_ping(*scene.connection, settings_ping_area, page);
}

void add_tabs(const Scene& scene, Page& page) {
  Rect row = tabs_area;
  for (const TabChoice& choice : tab_choices) {
    const bool is_shown = choice.tab == scene.form.settings_tab;
    if (scene.form.uses_touch && key_map_on(choice.tab) != nullptr && !is_shown) continue;
    const EditForm show = [choice](Form& form) {
      form.start_screen(Screen::settings);
      form.settings_tab = choice.tab;
      form.focus = choice.label;
    };
    const Rect box = next_across(row, 166);
    page.add(choice.label, box, Button{scene.words.of(choice.label), show, choice.key, is_shown});
    if (is_shown && !page.is_compact())
      page.canvas.list.fill(page.canvas.stage.px({box.x, box.bottom() + 2, box.width, 2}),
                            scene.theme.accent);
  }
}

std::string shown_value(const Setting& setting, int value, const Words& words) {
  // Each in its own language, so that a player who cannot read the present one finds theirs.
  if (setting.name == "language")
    return Words(static_cast<Language>(value)).in_context("the name of this language", "English");
  if (setting.name == "interface_scale") return fmt::format("{}%", value);
  if (setting.name == "frame_limit") return value == 0 ? words("vsync") : words("{} fps", value);
  if (setting.name.ends_with("_ms")) return words("{} ms", value);
  if (setting.kind == Setting::Kind::boolean) return value == 0 ? words("off") : words("on");
  return words.of(setting.text_of(value));
}

Stepper preference_stepper(const Preference& preference, const Scene& scene) {
  const Setting& setting = preference.setting;
  const int value = preference.get(scene.form.preferences);
  const auto choose = [&preference](int chosen) -> Command {
    return EditForm(
        [&preference, chosen](Form& edited) { preference.set(edited.preferences, chosen); });
  };
  Stepper stepper = setting_stepper(scene.words, setting, value, choose, preference.step);
  stepper.value = shown_value(setting, value, scene.words);
  return stepper;
}

// Players know four of them by their initials.
std::string preference_label(const std::string& name, const Words& words) {
  if (name == "shift_delay_ms") return words("Shift delay (DAS)");
  if (name == "shift_repeat_ms") return words("Shift repeat (ARR)");
  if (name == "soft_drop_ms") return words("Soft drop (SDF, as time per row)");
  if (name == "delay_cut_ms") return words("Delay cut (DCD)");
  return as_label(words, name.substr(0, name.find("_ms")));
}

// Returns the meaning of the row that has the focus.
std::string add_preference_rows(const Scene& scene, Page& page) {
  std::string help =
      scene.form.uses_touch
          ? scene.words("Changes are saved at once.")
          : scene.words("Change a value with ← →, or type a number. Changes are saved at once.");
  Rect column = preference_rows_area;
  for (const Preference& preference : all_preferences()) {
    if (!is_on_tab(preference, scene.form.settings_tab)) continue;
    const std::string name(preference.setting.name);
    add_labelled(name, next_control(column), preference_label(name, scene.words), scene.theme.text,
                 preference_stepper(preference, scene), page);
    const std::string meaning = scene.words("{}.", scene.words.of(preference.setting.description));
    if (page.is_compact()) {
      page.text({}, meaning, {.size = small_text, .colour = scene.theme.quiet});
    } else if (scene.form.focus == name) {
      help = meaning;
    }
  }
  return help;
}

// Every piece, and a flash that comes round every two seconds.
SeatView sample_seat(Time now) {
  const Tick tick = tick_at(now % std::chrono::seconds{2});
  const Flash flash{.layers = bit(2), .start = ticks_per_second, .end = 2 * ticks_per_second};
  return {.board = {.stack = stack_from_text({"L........I",  //
                                              "L.....SS.I",  //
                                              "LLZ..SSJJI",  //
                                              "OOZZTTTJ.I",  //
                                              "OOLZITJJSS",  //
                                              "GGG.GGGGGG",  //
                                              "GGG.GGGGGG"}),
                    .flash = tick < flash.start ? Flash{} : flash},
          .tick = tick};
}

// In the middle of `units`.
void draw_test_well(const SeatView& seat, const Rect& units, Canvas& canvas) {
  const Well& well = seat.board.stack.well();
  const Rect area = canvas.stage.px(units);
  const int cell = area.height / well.height;
  draw_well(seat, {area.centred({well.width * cell, well.height * cell}), cell}, canvas);
}

// It has the whole stage, to leave room for the touch controls.
void build_compact_test_well(const Scene& scene, Page& page) {
  const Stage& stage = page.canvas.stage;
  const EditForm stop = set_field(&Form::is_in_test_well, false);
  page.flow.reset();
  page.takes_focus = false;
  page.shortcuts.emplace(Key::pad_back, stop);
  page.add("test_well", compact_top_bar(stage).cut_right(104),
           Button{scene.words("Stop"), stop, Key::escape, true});
  Rect area = under_compact_top_bar(stage);
  if (scene.form.uses_touch) add_touch_controls(scene, Well{}, page);
  if (stage.is_tall()) area.cut_bottom(touch_block_size(Well{}, stage).height);
  area.cut_top(area.height / 10);  // For the rows above the well.
  draw_test_well(scene.test_well.value_or(SeatView()), area.inset(0, 8), page.canvas);
}

void add_test_well(const Scene& scene, Page& page) {
  const Form& form = scene.form;
  const bool shows_sample =
      form.settings_tab == SettingsTab::look_and_sound && !form.is_in_test_well;
  const SeatView seat =
      shows_sample ? sample_seat(scene.now) : scene.test_well.value_or(SeatView());
  if (shows_sample || !page.is_compact()) {
    Rect area = test_well_area;
    const FixedArea fixed(page, area, 240);
    draw_test_well(seat, area, page.canvas);
  }

  const EditForm toggle = set_field(&Form::is_in_test_well, !form.is_in_test_well);
  page.takes_focus = !form.is_in_test_well;
  page.shortcuts.emplace(Key::pad_back, toggle);
  page.add("test_well", test_button_area,
           form.is_in_test_well ? Button{scene.words("Stop"), toggle, Key::escape, true}
                                : Button{scene.words("Try it in the well"), toggle, Key::t});
}

}  // namespace

void build_settings(const Scene& scene, Page& page) {
  const Form& form = scene.form;
  if (page.is_compact() && form.is_in_test_well) {
    build_compact_test_well(scene, page);
    return;
  }
  add_settings_heading(scene, page);
  add_tabs(scene, page);
  const KeyMap* map = key_map_on(form.settings_tab);
  std::string help = map != nullptr ? add_key_rows(scene, *map, settings_area, page)
                                    : add_preference_rows(scene, page);
  if (map == nullptr) add_test_well(scene, page);
  if (form.is_in_test_well)
    help = scene.words("Your keys now play in the well. The mouse can still change a value.");
  page.text(settings_help_area, help,
            {.size = small_text,
             .colour = form.binding_note.empty() ? scene.theme.accent : scene.theme.warning});

  Rect row = settings_buttons_area;
  const auto back_key = form.is_in_test_well ? std::nullopt : std::optional(Key::escape);
  page.add("back", next_across(row, 160), Button{scene.words("Back"), close_screen(), back_key});
  page.add("reset", next_across(row, 184),
           Button{scene.words("Reset this tab"), EditForm(reset_tab)});
  add_footer(scene, page);
}

}  // namespace linefall::client::ui
