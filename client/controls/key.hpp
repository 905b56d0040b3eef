// The keys that the game tells apart. Each is a position, named as on a US keyboard.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace linefall::client {

// clang-format off
enum class Key : std::uint8_t {
  a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
  left, right, up, down, space, enter, escape, tab, backspace, page_up, page_down,
  digit_0, digit_1, digit_2, digit_3, digit_4, digit_5, digit_6, digit_7, digit_8, digit_9,
  numpad_0, numpad_1, numpad_2, numpad_3, numpad_4, numpad_5, numpad_6, numpad_7, numpad_8,
  numpad_9, numpad_plus, numpad_minus, numpad_times, numpad_divide,
  left_shift, right_shift, left_ctrl, right_ctrl, left_alt, right_alt, insert, del, home, end,
  comma, period, slash, semicolon, quote, left_bracket, right_bracket, backslash, minus, equals,
  backquote, intl_backslash, intl_ro, intl_yen, convert, non_convert, kana,
  numpad_decimal, numpad_enter, num_lock, caps_lock, scroll_lock, print_screen, pause,
  left_super, right_super, menu, f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
  pad_left, pad_right, pad_up, pad_down, pad_a, pad_b, pad_x, pad_y, pad_back,
  pad_left_bumper, pad_right_bumper, pad_left_trigger, pad_right_trigger,
  pad_stick_press, pad_look_left, pad_look_right, pad_look_up, pad_look_down, pad_look_press,
};
// clang-format on

constexpr bool is_on_gamepad(Key key) { return key >= Key::pad_left; }
constexpr bool is_function_key(Key key) { return key >= Key::f1 && key <= Key::f12; }
constexpr bool is_digit_key(Key key) { return key >= Key::digit_0 && key <= Key::digit_9; }
// What it types depends on the layout.
constexpr bool is_character_key(Key key) {
  return key <= Key::z || is_digit_key(key) || (key >= Key::comma && key <= Key::intl_yen);
}
constexpr bool types_text(Key key) {
  return is_character_key(key) || key == Key::space || key == Key::numpad_decimal ||
         (key >= Key::numpad_0 && key <= Key::numpad_divide);
}

struct KeyChange {
  Key key{};
  bool is_down = false;

  friend bool operator==(const KeyChange&, const KeyChange&) = default;
};

// What is printed on a US keyboard or an Xbox pad. A player is shown KeyboardLayout::label_of.
std::string_view us_label_of(Key key);

// As the settings file spells it: "x", "left_shift", "pad_a".
std::string_view name_of(Key key);
std::optional<Key> key_named(std::string_view name);

}  // namespace linefall::client
