// Only what SFML offers: the layout is read when a window is made, and there are no extra keys.
#include <SFML/System/String.hpp>

#include "client/desktop/key_places.hpp"
#include "client/desktop/keyboard.hpp"
#include "client/desktop/system_keyboard.hpp"

namespace linefall::client {

struct SystemKeyboard::State {};

SystemKeyboard::SystemKeyboard() = default;
SystemKeyboard::~SystemKeyboard() = default;

KeyboardLayout SystemKeyboard::layout() const {
  KeyTexts texts;
  for (const auto& [key, place] : key_places()) {
    if (scancode_of(key) == sf::Keyboard::Scan::Unknown) continue;
    const sf::String text = sf::Keyboard::getDescription(scancode_of(key));
    if (text.getSize() != 1) continue;
    const char32_t point = text[0];
    texts[key] = {point >= U'A' && point <= U'Z' ? point - U'A' + U'a' : point};
  }
  return KeyboardLayout(texts);
}

void SystemKeyboard::watch(sf::WindowHandle /*window*/) {}
SystemKeyboard::Changes SystemKeyboard::take_changes() { return {}; }
bool SystemKeyboard::reports(Key /*key*/) { return false; }
bool SystemKeyboard::is_down(Key /*key*/) const { return false; }

}  // namespace linefall::client
