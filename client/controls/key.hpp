// The keys that the game tells apart, whatever library reports them.
#pragma once

#include <cstdint>
#include <string>

namespace linefall::client {

// clang-format off
enum class Key : std::uint8_t {
  a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
  left, right, up, down, space, enter, escape, tab, backspace, page_up, page_down,
  digit_1, digit_2, digit_3, digit_4,
  pad_left, pad_right, pad_up, pad_down, pad_a, pad_b, pad_x, pad_y, pad_back,
  pad_left_bumper, pad_right_bumper, pad_left_trigger, pad_right_trigger,
  pad_look_left, pad_look_right, pad_look_press,
};
// clang-format on

constexpr bool is_on_gamepad(Key key) { return key >= Key::pad_left; }

// What is printed on the key. Empty for a gamepad's, since gamepads differ.
std::string legend_of(Key key);

}  // namespace linefall::client
