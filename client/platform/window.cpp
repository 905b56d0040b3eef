#include "client/platform/window.hpp"

#include <SFML/Window/VideoMode.hpp>
#include <SFML/Window/Window.hpp>
#include <algorithm>
#include <stdexcept>

#include "client/platform/display.hpp"
#include "client/platform/events.hpp"

namespace linefall::client {
namespace {

#if SFML_VERSION_MAJOR < 3
Size size_of(const sf::VideoMode& mode) {
  return {static_cast<int>(mode.width), static_cast<int>(mode.height)};
}
sf::VideoMode mode_of(sf::Vector2u size) { return {size.x, size.y}; }
#else
Size size_of(const sf::VideoMode& mode) {
  return {static_cast<int>(mode.size.x), static_cast<int>(mode.size.y)};
}
sf::VideoMode mode_of(sf::Vector2u size) { return sf::VideoMode(size); }
#endif

// 16:9, in steps that keep the interface's 8-pixel grid on whole pixels.
Size default_size(Size desktop) {
  const int steps = std::max(std::min(desktop.width / 120, desktop.height * 2 / 135) * 5 / 6, 8);
  return {steps * 120, steps * 135 / 2};
}

}  // namespace

Window::Window(const std::string& title, std::optional<Size> size) : display_(open_display()) {
  const Size desktop = size_of(sf::VideoMode::getDesktopMode());
  const Rect place =
      Rect{0, 0, desktop.width, desktop.height}.centred(size.value_or(default_size(desktop)));

  const sf::Vector2u extent(place.width, place.height);
  window_ = std::make_unique<sf::Window>(mode_of(extent), title);
  // SFML 2.5 centres a window wrongly.
  window_->setPosition({std::max(place.x, 0), std::max(place.y, 0)});
  // Only one thread at a time can have the OpenGL context, and it is the renderer's.
  if (!window_->isOpen() || !window_->setActive(false)) {
    throw std::runtime_error("cannot open a window with OpenGL. Check the graphics driver");
  }
}

Window::~Window() = default;

Size Window::size() const { return size_of(mode_of(window_->getSize())); }

std::optional<InputEvent> Window::poll() {
  if (pending_.empty()) pending_ = take_inputs(*window_, gamepad_);
  if (pending_.empty()) return std::nullopt;
  const InputEvent input = pending_.front();
  pending_.pop_front();
  return input;
}

}  // namespace linefall::client
