// Reads a window's events through the system's input method, which gets keys only while typing goes
// to a text field. Each system has its own source file.
#pragma once

#include <SFML/Window/Event.hpp>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "client/gfx/input_event.hpp"
#include "client/ui/model/text_target.hpp"

namespace sf {
class Window;
}

namespace linefall::client {

// Call it before any other thread starts, and before SFML opens a window. It changes the
// environment, to keep SFML from the input method.
void reserve_input_method();

// For the window's own thread. Destroy it before the window is closed or remade.
class TextInput {
 public:
  using Event = std::variant<sf::Event, Composed>;

  explicit TextInput(sf::Window& window);
  TextInput(const TextInput&) = delete;
  TextInput& operator=(const TextInput&) = delete;
  ~TextInput();

  // All of the window's events, but for the key presses that a composition has used. A click
  // accepts the composition, and a change of field drops it. A password gets no input method, since
  // that would show and remember it.
  std::vector<Event> poll(const std::optional<ui::TextTarget>& target);

 private:
  class System;
  std::unique_ptr<System> system_;
};

}  // namespace linefall::client
