// The game's window. One thread reads its events, and another may draw in it.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>

#include "client/controls/gamepad.hpp"
#include "client/platform/draw_list.hpp"
#include "client/platform/input_event.hpp"

namespace sf {
class Window;
}

namespace linefall::client {

class Window {
 public:
  // With no size, it takes most of the desktop. Throws std::runtime_error if it cannot open.
  Window(const std::string& title, std::optional<Size> size);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  // Both are for the thread that made the window. `poll` never waits.
  Size size() const;
  std::optional<InputEvent> poll();

 private:
  friend class Renderer;

  std::shared_ptr<void> display_;
  std::unique_ptr<sf::Window> window_;
  Gamepad gamepad_;
  std::deque<InputEvent> pending_;
};

}  // namespace linefall::client
