// Turns a gamepad with the web's "standard" numbering into keys.
#pragma once

#include <array>
#include <vector>

#include "client/controls/gamepad.hpp"

namespace linefall::client::web {

class StandardGamepad {
 public:
  // `value` runs from 0 to 1.
  std::vector<KeyChange> set_button(unsigned button, float value);
  // `value` runs from -1 to 1.
  std::vector<KeyChange> set_axis(unsigned axis, float value);

 private:
  Gamepad gamepad_;
  std::array<float, 4> dpad_{};  // Up, down, left and right.
};

}  // namespace linefall::client::web
