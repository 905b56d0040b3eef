// The game's keys by SFML's scancodes, which are positions whatever the layout.
#pragma once

#include <SFML/Window/Event.hpp>
#include <optional>

#include "client/controls/key.hpp"

namespace linefall::client {

std::optional<Key> key_at(sf::Keyboard::Scancode code);
// The same, but for a key such as Caps Lock that the system has been told to make Esc or Ctrl.
std::optional<Key> key_of(const sf::Event::KeyEvent& event);
// Scan::Unknown if SFML has none for it.
sf::Keyboard::Scancode scancode_of(Key key);

}  // namespace linefall::client
