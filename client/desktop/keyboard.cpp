#include "client/desktop/keyboard.hpp"

namespace linefall::client {
namespace {

// For keys that come in the same order in both lists.
Key key_in_run(KeyCode code, KeyCode first_code, Key first_key) {
  const int index = static_cast<int>(code) - static_cast<int>(first_code);
  return static_cast<Key>(static_cast<int>(first_key) + index);
}

}  // namespace

std::optional<Key> key_of(KeyCode code) {
  if (code >= KeyCode::A && code <= KeyCode::Z) return key_in_run(code, KeyCode::A, Key::a);
  // Zero comes before these in SFML's key codes, and after them in its scancodes.
  if (code >= KeyCode::Num1 && code <= KeyCode::Num9) {
    return key_in_run(code, KeyCode::Num1, Key::digit_1);
  }
  if (code >= KeyCode::Numpad1 && code <= KeyCode::Numpad9) {
    return key_in_run(code, KeyCode::Numpad1, Key::numpad_1);
  }
  switch (code) {
    case KeyCode::Num0: return Key::digit_0;
    case KeyCode::Numpad0: return Key::numpad_0;
    case KeyCode::Left: return Key::left;
    case KeyCode::Right: return Key::right;
    case KeyCode::Up: return Key::up;
    case KeyCode::Down: return Key::down;
    case KeyCode::Space: return Key::space;
    case KeyCode::Enter: return Key::enter;
    case KeyCode::Escape: return Key::escape;
    case KeyCode::Tab: return Key::tab;
    case KeyCode::Backspace: return Key::backspace;
    case KeyCode::PageUp: return Key::page_up;
    case KeyCode::PageDown: return Key::page_down;
    case KeyCode::LShift: return Key::left_shift;
    case KeyCode::RShift: return Key::right_shift;
    case KeyCode::LControl: return Key::left_ctrl;
    case KeyCode::RControl: return Key::right_ctrl;
    case KeyCode::LAlt: return Key::left_alt;
    case KeyCode::RAlt: return Key::right_alt;
    case KeyCode::Insert: return Key::insert;
    case KeyCode::Delete: return Key::del;
    case KeyCode::Home: return Key::home;
    case KeyCode::End: return Key::end;
    case KeyCode::Comma: return Key::comma;
    case KeyCode::Period: return Key::period;
    case KeyCode::Slash: return Key::slash;
    case KeyCode::Semicolon: return Key::semicolon;
    case KeyCode::LBracket: return Key::left_bracket;
    case KeyCode::RBracket: return Key::right_bracket;
    case KeyCode::Backslash: return Key::backslash;
    case KeyCode::Hyphen: return Key::minus;
    case KeyCode::Equal: return Key::equals;
#if LINEFALL_SCANCODES
    case KeyCode::NumpadEnter: return Key::enter;
    case KeyCode::NumpadPlus: return Key::numpad_plus;
    case KeyCode::NumpadMinus: return Key::numpad_minus;
    case KeyCode::NumpadMultiply: return Key::numpad_times;
    case KeyCode::NumpadDivide: return Key::numpad_divide;
    case KeyCode::Apostrophe: return Key::quote;
    case KeyCode::Grave: return Key::backquote;
#else
    case KeyCode::Add: return Key::numpad_plus;
    case KeyCode::Subtract: return Key::numpad_minus;
    case KeyCode::Multiply: return Key::numpad_times;
    case KeyCode::Divide: return Key::numpad_divide;
    case KeyCode::Quote: return Key::quote;
    case KeyCode::Tilde: return Key::backquote;
#endif
    default: return std::nullopt;
  }
}

}  // namespace linefall::client
