// A player's own settings, and the one table of them that drives both the file and the screen.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "client/controls/handling.hpp"
#include "client/language/words.hpp"
#include "client/preferences/key_map.hpp"
#include "common/bot/bot_controller.hpp"
#include "common/rules/settings.hpp"
#include "common/wire/limits.hpp"

namespace linefall::client {

inline constexpr int max_address_characters = 260;
inline constexpr std::size_t max_recent_servers = 8;

enum class ThemeName : std::uint8_t { standard, colour_blind, sheet };

struct Preferences {
  Handling handling;
  Language language = Language::english;
  ThemeName theme = ThemeName::standard;
  bool reduce_flashes = false;
  bool reduce_motion = false;
  int interface_scale = 100;  // Percent of the largest size that fits the window.
  bool fullscreen = false;
  int frame_limit = 0;  // Frames a second, or 0 to follow the screen's refresh.
  int volume = 70;
  std::string name = default_player_name;
  std::string server;
  std::vector<std::string> recent_servers;  // The latest first.
  int bot_level = 2;

  friend bool operator==(const Preferences&, const Preferences&) = default;
};

struct Preference {
  // Where the player changes it.
  enum class Place : std::uint8_t { handling, look_and_sound, home };

  // For text, `max` is the most characters. An empty text is allowed if `min` is 0.
  Setting setting;
  Place place = Place::handling;
  int step = 1;  // How far an arrow key moves it.
  // It has either these two, or `text`.
  int (*get)(const Preferences&) = nullptr;
  void (*set)(Preferences&, int) = nullptr;
  std::string Preferences::* text = nullptr;

  std::string text_in(const Preferences& preferences) const;
  // Throws SettingError.
  void set_from_text(Preferences& preferences, std::string_view value) const;
  std::string range_text() const;
};

std::span<const Preference> all_preferences();

}  // namespace linefall::client
