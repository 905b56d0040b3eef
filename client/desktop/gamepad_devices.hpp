// The gamepads that are plugged in, each read through SDL's database of button layouts.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "client/controls/gamepads.hpp"
#include "client/desktop/sdl_subsystem.hpp"

namespace linefall::client {

// In the profile, in SDL's own format.
inline constexpr const char* gamepad_mappings_name = "gamecontrollerdb.txt";
inline constexpr std::uintmax_t max_gamepad_mappings_bytes = std::uintmax_t{4} * 1024 * 1024;

// Make and use it on the main thread. Only one may exist.
class GamepadDevices {
 public:
  GamepadDevices();
  ~GamepadDevices();

  // Adds a file's layouts, if it exists, over those that SDL has. Throws SettingError for the first
  // bad line, after it has taken all the good ones.
  void add_mappings(const std::filesystem::path& file);

  // Since the last call. It does not wait.
  std::vector<KeyChange> take_changes(bool has_focus, Time now);

 private:
  // False if it is bad.
  bool add_mapping_line(std::string line);
  void open(int device_index);

  SdlSubsystem subsystem_;
  std::set<int> open_;                               // By SDL's instance ids.
  std::map<std::string, std::string> own_mappings_;  // The rest of each line, by its GUID.
  Gamepads gamepads_;
};

}  // namespace linefall::client
