// Turns SFML's events into the game's.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "client/controls/wheel.hpp"
#include "client/desktop/system_keyboard.hpp"
#include "client/desktop/text_input.hpp"
#include "client/gfx/held_keys.hpp"
#include "client/gfx/input_event.hpp"

namespace linefall::client {

// What must be remembered from one event to the next.
struct InputState {
  SystemKeyboard system_keyboard;
  KeyboardLayout layout;
  HeldKeys<Key> keys;
  Wheel wheel;
  bool has_focus = false;
  bool is_fullscreen_key_down = false;
  std::optional<Point> clicked_at;  // While the button is down.
};

// In play, Ctrl and V are two of the player's keys and no shortcut.
enum class Editing : bool { off, on };

// All that has happened since the last call, oldest first. Only a paste waits, for the program that
// holds the clipboard.
std::vector<InputEvent> take_inputs(TextInput& source, InputState& state, Editing editing,
                                    const std::optional<ui::TextTarget>& target);

}  // namespace linefall::client
