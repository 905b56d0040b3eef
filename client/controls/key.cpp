#include "client/controls/key.hpp"

namespace linefall::client {

std::string legend_of(Key key) {
  if (is_on_gamepad(key)) return {};
  if (key >= Key::digit_1)
    return std::to_string(1 + static_cast<int>(key) - static_cast<int>(Key::digit_1));
  switch (key) {
    case Key::left: return "←";
    case Key::right: return "→";
    case Key::up: return "↑";
    case Key::down: return "↓";
    case Key::space: return "Space";
    case Key::enter: return "Enter";
    case Key::escape: return "Esc";
    case Key::tab: return "Tab";
    case Key::backspace: return "Backspace";
    case Key::page_up: return "PgUp";
    case Key::page_down: return "PgDn";
    default: return {static_cast<char>('A' + static_cast<int>(key))};
  }
}

}  // namespace linefall::client
