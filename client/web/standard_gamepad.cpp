#include "client/web/standard_gamepad.hpp"

namespace linefall::client::web {

std::vector<KeyChange> StandardGamepad::set_button(unsigned button, float value) {
  const bool is_down = value > 0.5F;
  switch (button) {
    case 6: return gamepad_.set_axis(Axis::left_trigger, 100 * value);
    case 7: return gamepad_.set_axis(Axis::right_trigger, 100 * value);
    case 8:  // Back and Start.
    case 9: return gamepad_.set_button(button - 2, is_down);
    case 10:  // The sticks, pressed.
    case 11: return gamepad_.set_button(button - 1, is_down);
    case 12:
    case 13:
      dpad_[button - 12] = value;
      return gamepad_.set_axis(Axis::dpad_y, 100 * (dpad_[1] - dpad_[0]));
    case 14:
    case 15:
      dpad_[button - 12] = value;
      return gamepad_.set_axis(Axis::dpad_x, 100 * (dpad_[3] - dpad_[2]));
    default: return gamepad_.set_button(button, is_down);
  }
}

std::vector<KeyChange> StandardGamepad::set_axis(unsigned axis, float value) {
  constexpr std::array axes{Axis::stick_x, Axis::stick_y, Axis::look_x, Axis::look_y};
  if (axis >= axes.size()) return {};
  return gamepad_.set_axis(axes[axis], 100 * value);
}

}  // namespace linefall::client::web
