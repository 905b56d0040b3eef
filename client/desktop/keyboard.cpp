#include "client/desktop/keyboard.hpp"

namespace linefall::client {
namespace {

using Scan = sf::Keyboard::Scan;

// For keys that come in the same order in both lists.
Key key_in_run(Scan::Scancode code, Scan::Scancode first_code, Key first_key) {
  return static_cast<Key>(static_cast<int>(first_key) + (code - first_code));
}

bool is_often_remapped(Key key) {
  return key == Key::caps_lock || key == Key::left_super || key == Key::right_super ||
         (key >= Key::left_ctrl && key <= Key::right_alt);
}

}  // namespace

std::optional<Key> key_at(Scan::Scancode code) {
  if (code >= Scan::A && code <= Scan::Z) return key_in_run(code, Scan::A, Key::a);
  if (code >= Scan::F1 && code <= Scan::F12) return key_in_run(code, Scan::F1, Key::f1);
  // SFML has zero after nine.
  if (code >= Scan::Num1 && code <= Scan::Num9) return key_in_run(code, Scan::Num1, Key::digit_1);
  if (code >= Scan::Numpad1 && code <= Scan::Numpad9)
    return key_in_run(code, Scan::Numpad1, Key::numpad_1);
  switch (code) {
    case Scan::Num0: return Key::digit_0;
    case Scan::Numpad0: return Key::numpad_0;
    case Scan::Left: return Key::left;
    case Scan::Right: return Key::right;
    case Scan::Up: return Key::up;
    case Scan::Down: return Key::down;
    case Scan::Space: return Key::space;
    case Scan::Enter: return Key::enter;
    case Scan::Escape: return Key::escape;
    case Scan::Tab: return Key::tab;
    case Scan::Backspace: return Key::backspace;
    case Scan::PageUp: return Key::page_up;
    case Scan::PageDown: return Key::page_down;
    case Scan::LShift: return Key::left_shift;
    case Scan::RShift: return Key::right_shift;
    case Scan::LControl: return Key::left_ctrl;
    case Scan::RControl: return Key::right_ctrl;
    case Scan::LAlt: return Key::left_alt;
    case Scan::RAlt: return Key::right_alt;
    case Scan::LSystem: return Key::left_super;
    case Scan::RSystem: return Key::right_super;
    case Scan::Menu: return Key::menu;
    case Scan::Insert: return Key::insert;
    case Scan::Delete: return Key::del;
    case Scan::Home: return Key::home;
    case Scan::End: return Key::end;
    case Scan::Comma: return Key::comma;
    case Scan::Period: return Key::period;
    case Scan::Slash: return Key::slash;
    case Scan::Semicolon: return Key::semicolon;
    case Scan::LBracket: return Key::left_bracket;
    case Scan::RBracket: return Key::right_bracket;
    case Scan::Backslash: return Key::backslash;
    case Scan::NonUsBackslash: return Key::intl_backslash;
    case Scan::Hyphen: return Key::minus;
    case Scan::Equal: return Key::equals;
    case Scan::Apostrophe: return Key::quote;
    case Scan::Grave: return Key::backquote;
    case Scan::NumpadEnter: return Key::numpad_enter;
    case Scan::NumpadPlus: return Key::numpad_plus;
    case Scan::NumpadMinus: return Key::numpad_minus;
    case Scan::NumpadMultiply: return Key::numpad_times;
    case Scan::NumpadDivide: return Key::numpad_divide;
    case Scan::NumpadDecimal: return Key::numpad_decimal;
    case Scan::NumLock: return Key::num_lock;
    case Scan::CapsLock: return Key::caps_lock;
    case Scan::ScrollLock: return Key::scroll_lock;
    case Scan::PrintScreen: return Key::print_screen;
    case Scan::Pause: return Key::pause;
    default: return std::nullopt;
  }
}

std::optional<Key> key_of(const sf::Event::KeyEvent& event) {
  const std::optional<Key> key = key_at(event.scancode);
  if (!key || !is_often_remapped(*key)) return key;
  switch (event.code) {
    case sf::Keyboard::Escape: return Key::escape;
    case sf::Keyboard::Backspace: return Key::backspace;
    case sf::Keyboard::LControl: return Key::left_ctrl;
    case sf::Keyboard::RControl: return Key::right_ctrl;
    case sf::Keyboard::LAlt: return Key::left_alt;
    case sf::Keyboard::LSystem: return Key::left_super;
    default: return key;
  }
}

Scan::Scancode scancode_of(Key key) {
  for (int index = 0; index < Scan::ScancodeCount; ++index) {
    const auto code = static_cast<Scan::Scancode>(index);
    if (key_at(code) == key) return code;
  }
  return Scan::Unknown;
}

}  // namespace linefall::client
