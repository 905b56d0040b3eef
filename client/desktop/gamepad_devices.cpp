#include "client/desktop/gamepad_devices.hpp"

#include <SDL.h>

#include <array>
#include <sstream>
#include <string>

#include "common/config/small_file.hpp"
#include "common/rules/settings.hpp"
#include "common/rules/words.hpp"

namespace linefall::client {
namespace {

// By SDL_GameControllerButton. The Guide button is the system's.
constexpr auto sdl_buttons = std::to_array<std::optional<PadControl>>(
    {PadControl::a, PadControl::b, PadControl::x, PadControl::y, PadControl::back, std::nullopt,
     PadControl::start, PadControl::stick_press, PadControl::look_press, PadControl::left_bumper,
     PadControl::right_bumper, PadControl::up, PadControl::down, PadControl::left,
     PadControl::right});
static_assert(sdl_buttons.size() == SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1);

// By SDL_GameControllerAxis.
constexpr std::array sdl_axes{PadControl::stick_x,      PadControl::stick_y,
                              PadControl::look_x,       PadControl::look_y,
                              PadControl::left_trigger, PadControl::right_trigger};
static_assert(sdl_axes.size() == SDL_CONTROLLER_AXIS_MAX);

// An Xbox pad's, as Linux numbers it. Only half of a trigger's axis counts, as it may be a stick.
constexpr const char* guessed_mapping =
    ",Unknown gamepad,a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,back:b6,start:b7,"
    "leftstick:b9,rightstick:b10,leftx:a0,lefty:a1,lefttrigger:+a2,rightx:a3,righty:a4,"
    "righttrigger:+a5,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,";

constexpr std::size_t guid_length = 32;

std::string guid_of(int device_index) {
  std::array<char, guid_length + 1> text{};
  SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(device_index), text.data(), text.size());
  return text.data();
}

// A GUID may hold a checksum of the device's name.
std::string without_checksum(std::string guid) { return guid.replace(4, 4, "0000"); }

// SDL 2.26 finds a mapping only without the checksum, and later ones prefer their own that has it.
void set_mapping(const std::string& guid, const std::string& mapping) {
  for (const std::string& form : {without_checksum(guid), guid})
    SDL_GameControllerAddMapping((form + mapping).c_str());
}

// Pedals and motion sensors have axes, but no buttons.
bool has_buttons(int device_index) {
  SDL_Joystick* joystick = SDL_JoystickOpen(device_index);
  if (joystick == nullptr) return false;
  const int count = SDL_JoystickNumButtons(joystick);
  SDL_JoystickClose(joystick);
  return count > 0;
}

}  // namespace

GamepadDevices::GamepadDevices() : subsystem_(SDL_INIT_GAMECONTROLLER) {}

GamepadDevices::~GamepadDevices() {
  for (const int pad : open_) SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pad));
}

void GamepadDevices::add_mappings(const std::filesystem::path& file) {
  std::error_code ignored;
  if (!std::filesystem::exists(file, ignored)) return;
  std::istringstream lines(read_text_file(file, max_gamepad_mappings_bytes, gamepad_mappings_name));
  std::optional<int> bad_line;
  int number = 1;
  for (std::string line; std::getline(lines, line); ++number) {
    if (!add_mapping_line(line) && !bad_line) bad_line = number;
  }
  if (!bad_line) return;
  throw SettingError(
      at_line(gamepad_mappings_name, *bad_line,
              Message("gamepads.bad_mapping",
                      "this is not a gamepad mapping, which reads GUID,name,a:b0 and so on")));
}

std::vector<KeyChange> GamepadDevices::take_changes(bool has_focus, Time now) {
  std::vector<KeyChange> changes = gamepads_.set_focus(has_focus);
  const auto add = [&](const std::vector<KeyChange>& more) {
    changes.insert(changes.end(), more.begin(), more.end());
  };
  for (SDL_Event event{}; subsystem_.has_started() && SDL_PollEvent(&event) != 0;) {
    switch (event.type) {
      case SDL_JOYDEVICEADDED: open(event.jdevice.which); break;
      case SDL_JOYDEVICEREMOVED:
        if (open_.erase(event.jdevice.which) == 0) break;
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.jdevice.which));
        add(gamepads_.unplug(event.jdevice.which));
        break;
      case SDL_CONTROLLERBUTTONDOWN:
      case SDL_CONTROLLERBUTTONUP:
        if (event.cbutton.button >= sdl_buttons.size() || !sdl_buttons[event.cbutton.button]) break;
        add(gamepads_.move(event.cbutton.which, *sdl_buttons[event.cbutton.button],
                           event.cbutton.state, now));
        break;
      case SDL_CONTROLLERAXISMOTION:
        add(gamepads_.move(event.caxis.which, sdl_axes.at(event.caxis.axis),
                           static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX, now));
        break;
      default: break;
    }
  }
  return changes;
}

// SDL's own reader of such files skips a line that names no platform, and reports no bad one.
bool GamepadDevices::add_mapping_line(std::string line) {
  line.erase(0, line.find_first_not_of(" \t"));
  line.erase(line.find_last_not_of(" \t,") + 1);
  if (line.empty() || line.starts_with('#')) return true;
  line += ',';
  const std::string fields = lower_case(line);
  const bool is_for_another_system =
      fields.find(",platform:") != std::string::npos &&
      fields.find(",platform:" + lower_case(SDL_GetPlatform()) + ',') == std::string::npos;
  if (is_for_another_system) return true;
  if (line.find(':') == std::string::npos || SDL_GameControllerAddMapping(line.c_str()) < 0)
    return false;
  // A line with a checksum of its own is for only some devices of that GUID, which SDL finds.
  if (line.find(',') == guid_length && fields.find(",crc:") == std::string::npos)
    own_mappings_[without_checksum(fields.substr(0, guid_length))] = line.substr(guid_length);
  return true;
}

void GamepadDevices::open(int device_index) {
  const int pad = SDL_JoystickGetDeviceInstanceID(device_index);
  if (open_.contains(pad)) return;
  const std::string guid = guid_of(device_index);
  if (const auto own = own_mappings_.find(without_checksum(guid)); own != own_mappings_.end()) {
    set_mapping(guid, own->second);
  } else if (SDL_IsGameController(device_index) == SDL_FALSE && has_buttons(device_index)) {
    set_mapping(guid, guessed_mapping);
  }
  if (SDL_GameControllerOpen(device_index) != nullptr) open_.insert(pad);
}

}  // namespace linefall::client
