// Names the keys that SFML reports. From 2.6 on it tells where a key is, whatever the layout, and
// the key gets the name that it has on a US keyboard. SFML 2.5 tells only what the key types.
#pragma once

#include <SFML/Config.hpp>
#include <SFML/Window/Keyboard.hpp>
#include <optional>

#include "client/controls/key.hpp"

#define LINEFALL_SCANCODES (SFML_VERSION_MAJOR > 2 || SFML_VERSION_MINOR >= 6)

namespace linefall::client {

#if LINEFALL_SCANCODES
using KeyCode = sf::Keyboard::Scancode;
KeyCode code_of(const auto& key_event) { return key_event.scancode; }
#else
using KeyCode = sf::Keyboard::Key;
KeyCode code_of(const auto& key_event) { return key_event.code; }
#endif

std::optional<Key> key_of(KeyCode code);

}  // namespace linefall::client
