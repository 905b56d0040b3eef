#include "client/preferences/preferences.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <type_traits>
#include <utility>

#include "client/language/catalog.hpp"
#include "common/text/text.hpp"

namespace linefall::client {
namespace {

using Place = Preference::Place;

// `Path` is the member pointers that lead from Preferences to the field.
template <auto... Path>
Preference row(Place place, Setting setting, int step = 1) {
  using Field = std::remove_cvref_t<decltype((std::declval<Preferences&>().*....*Path))>;
  constexpr bool is_time = std::is_same_v<Field, Time>;
  const auto get = [](const Preferences& from) {
    if constexpr (is_time) {
      return static_cast<int>((from.*....*Path) / std::chrono::milliseconds{1});
    } else {
      return static_cast<int>((from.*....*Path));
    }
  };
  const auto set = [](Preferences& into, int value) {
    if constexpr (is_time) {
      (into.*....*Path) = std::chrono::milliseconds{value};
    } else {
      (into.*....*Path) = static_cast<Field>(value);
    }
  };
  return {std::move(setting), place, step, get, set};
}

template <auto Field>
Preference handling_row(Setting setting, int step = 1) {
  return row<&Preferences::handling, Field>(Place::handling, std::move(setting), step);
}

Preference text_row(std::string Preferences::* text, Setting setting) {
  return {.setting = std::move(setting), .place = Place::home, .text = text};
}

Setting within(std::string_view name, int min, int max, std::string_view description) {
  return {.name = name, .description = description, .min = min, .max = max};
}

Setting one_of(std::string_view name, std::vector<std::string_view> choices,
               std::string_view description) {
  const int max = static_cast<int>(choices.size()) - 1;
  return {.name = name,
          .description = description,
          .kind = Setting::Kind::choice,
          .max = max,
          .choices = std::move(choices)};
}

Setting on_or_off(std::string_view name, std::string_view description) {
  Setting setting = one_of(name, {"false", "true"}, description);
  setting.kind = Setting::Kind::boolean;
  return setting;
}

Setting or_zero(Setting setting) {
  setting.zero_is_off = true;
  return setting;
}

std::vector<std::string_view> language_names() {
  std::vector<std::string_view> names(all_catalogs().size());
  std::ranges::transform(all_catalogs(), names.begin(), &Catalog::name);
  return names;
}

std::vector<Preference> make_preferences() {
  return {
      handling_row<&Handling::shift_delay>(
          within("shift_delay_ms", 10, 500, "How long a shift key is held before it repeats (DAS)"),
          5),
      handling_row<&Handling::shift_interval>(within(
          "shift_repeat_ms", 0, 200, "The time between repeated shifts (ARR); 0 is instant")),
      handling_row<&Handling::soft_drop_interval>(within(
          "soft_drop_ms", 0, 200, "The time that a soft drop takes for each row; 0 is instant")),
      handling_row<&Handling::delay_cut>(
          within("delay_cut_ms", 0, 300,
                 "How long a held shift key rests after a turn or a new piece (DCD)"),
          5),
      handling_row<&Handling::opposite_keys>(
          one_of("opposite_keys", {"last-wins", "cancel"},
                 "What opposite shift keys do while both are down")),
      handling_row<&Handling::buffers_keys>(
          on_or_off("buffer_turn_and_hold",
                    "A shift, turn or hold pressed between two pieces goes to the next one")),
      handling_row<&Handling::drop_guard>(
          within("drop_guard_ms", 0, 500,
                 "How long hard drop is ignored after a piece locks by itself"),
          10),
      row<&Preferences::language>(Place::look_and_sound, one_of("language", language_names(),
                                                                "The language of the interface")),
      row<&Preferences::theme>(Place::look_and_sound,
                               one_of("theme", {"default", "colour-blind", "sheet"},
                                      "The colours, and how cells are drawn")),
      row<&Preferences::reduce_flashes>(
          Place::look_and_sound,
          on_or_off("reduce_flashes", "Full rows fade softly instead of flashing")),
      row<&Preferences::reduce_motion>(
          Place::look_and_sound,
          on_or_off("reduce_motion",
                    "Attacks draw no streaks, and the pit's camera does not glide")),
      row<&Preferences::interface_scale>(
          Place::look_and_sound,
          within("interface_scale", 60, 100, "How much of the window the game fills, in percent"),
          5),
      row<&Preferences::fullscreen>(
          Place::look_and_sound,
          on_or_off("fullscreen", "The game takes the whole screen (F11 or Alt+Enter)")),
      row<&Preferences::frame_limit>(
          Place::look_and_sound,
          or_zero(within("frame_limit", 30, 600,
                         "The most frames a second; 0 follows the screen (vsync)")),
          30),
      row<&Preferences::volume>(Place::look_and_sound,
                                within("volume", 0, 100, "How loud the sounds are"), 5),
      text_row(&Preferences::name,
               within("name", 1, max_name_characters, "The name that others see")),
      text_row(&Preferences::server,
               within("server", 0, max_address_characters, "The last server's address")),
      row<&Preferences::bot_level>(
          Place::home, within("bot_level", min_bot_level, max_bot_level, "How well a bot plays")),
  };
}

}  // namespace

std::string Preference::text_in(const Preferences& preferences) const {
  return text != nullptr ? preferences.*text : setting.text_of(get(preferences));
}

void Preference::set_from_text(Preferences& preferences, std::string_view value) const {
  if (text == nullptr) {
    set(preferences, setting.parse(value));
    return;
  }
  try {
    const bool is_blank = value.empty() && setting.min == 0;
    preferences.*text = is_blank ? "" : clean_text(value, setting.max, setting.name);
  } catch (const TextError& error) {
    throw SettingError(error.reason());
  }
}

std::string Preference::range_text() const {
  return text != nullptr ? fmt::format("up to {} characters", setting.max) : setting.range_text();
}

std::span<const Preference> all_preferences() {
  static const std::vector<Preference> preferences = make_preferences();
  return preferences;
}

}  // namespace linefall::client
