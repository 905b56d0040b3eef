// Turns SFML's events, which are a union in version 2 and a variant in 3, into the game's.
#pragma once

#include <deque>

#include "client/controls/gamepad.hpp"
#include "client/platform/input_event.hpp"

namespace sf {
class Window;
}

namespace linefall::client {

// All that has happened since the last call, oldest first. It never waits.
std::deque<InputEvent> take_inputs(sf::Window& window, Gamepad& gamepad);

}  // namespace linefall::client
