#include "client/platform/window.hpp"

#include <SFML/Window/Event.hpp>
#include <SFML/Window/Window.hpp>
#include <algorithm>
#include <stdexcept>

#include "client/platform/display.hpp"

namespace linefall::client {
namespace {

Size size_of(unsigned width, unsigned height) {
  return {static_cast<int>(width), static_cast<int>(height)};
}

// 16:9, in steps that keep the interface's 8-pixel grid on whole pixels.
Size default_size(Size desktop) {
  const int steps = std::max(std::min(desktop.width / 120, desktop.height * 2 / 135) * 5 / 6, 8);
  return {steps * 120, steps * 135 / 2};
}

std::optional<Key> key_of(sf::Keyboard::Key key) {
  if (key >= sf::Keyboard::A && key <= sf::Keyboard::Z) {
    return static_cast<Key>(key - sf::Keyboard::A);
  }
  if (key >= sf::Keyboard::Num0 && key <= sf::Keyboard::Num9) {
    return static_cast<Key>(static_cast<int>(Key::digit_0) + key - sf::Keyboard::Num0);
  }
  if (key >= sf::Keyboard::Numpad0 && key <= sf::Keyboard::Numpad9) {
    return static_cast<Key>(static_cast<int>(Key::numpad_0) + key - sf::Keyboard::Numpad0);
  }
  switch (key) {
    case sf::Keyboard::Left: return Key::left;
    case sf::Keyboard::Right: return Key::right;
    case sf::Keyboard::Up: return Key::up;
    case sf::Keyboard::Down: return Key::down;
    case sf::Keyboard::Space: return Key::space;
    case sf::Keyboard::Enter: return Key::enter;
    case sf::Keyboard::Escape: return Key::escape;
    case sf::Keyboard::Tab: return Key::tab;
    case sf::Keyboard::Backspace: return Key::backspace;
    case sf::Keyboard::PageUp: return Key::page_up;
    case sf::Keyboard::PageDown: return Key::page_down;
    case sf::Keyboard::Add: return Key::numpad_plus;
    case sf::Keyboard::Subtract: return Key::numpad_minus;
    case sf::Keyboard::Multiply: return Key::numpad_times;
    case sf::Keyboard::Divide: return Key::numpad_divide;
    case sf::Keyboard::LShift: return Key::left_shift;
    case sf::Keyboard::RShift: return Key::right_shift;
    case sf::Keyboard::LControl: return Key::left_ctrl;
    case sf::Keyboard::RControl: return Key::right_ctrl;
    case sf::Keyboard::LAlt: return Key::left_alt;
    case sf::Keyboard::RAlt: return Key::right_alt;
    case sf::Keyboard::Insert: return Key::insert;
    case sf::Keyboard::Delete: return Key::del;
    case sf::Keyboard::Home: return Key::home;
    case sf::Keyboard::End: return Key::end;
    case sf::Keyboard::Comma: return Key::comma;
    case sf::Keyboard::Period: return Key::period;
    case sf::Keyboard::Slash: return Key::slash;
    case sf::Keyboard::Semicolon: return Key::semicolon;
    case sf::Keyboard::Quote: return Key::quote;
    case sf::Keyboard::LBracket: return Key::left_bracket;
    case sf::Keyboard::RBracket: return Key::right_bracket;
    case sf::Keyboard::Backslash: return Key::backslash;
    case sf::Keyboard::Hyphen: return Key::minus;
    case sf::Keyboard::Equal: return Key::equals;
    case sf::Keyboard::Tilde: return Key::backquote;
    default: return std::nullopt;
  }
}

bool is_printable(char32_t point) { return point >= 0x20 && (point < 0x7F || point >= 0xA0); }

std::optional<InputEvent> translated(const sf::Event& event) {
  switch (event.type) {
    case sf::Event::KeyPressed:
      if (const auto key = key_of(event.key.code)) return KeyPressed{*key, event.key.shift};
      return std::nullopt;
    case sf::Event::KeyReleased:
      if (const auto key = key_of(event.key.code)) return KeyReleased{*key};
      return std::nullopt;
    case sf::Event::TextEntered:
      if (is_printable(event.text.unicode)) return TextTyped{event.text.unicode};
      return std::nullopt;
    case sf::Event::MouseButtonPressed:
      if (event.mouseButton.button != sf::Mouse::Left) return std::nullopt;
      return Clicked{point_at(event.mouseButton.x, event.mouseButton.y)};
    case sf::Event::MouseWheelScrolled:
      if (event.mouseWheelScroll.wheel != sf::Mouse::VerticalWheel) return std::nullopt;
      return Scrolled{event.mouseWheelScroll.delta < 0};
    case sf::Event::MouseMoved: return PointerMoved{point_at(event.mouseMove.x, event.mouseMove.y)};
    case sf::Event::Resized: return Resized{size_of(event.size.width, event.size.height)};
    case sf::Event::LostFocus: return FocusLost{};
    case sf::Event::Closed: return CloseAsked{};
    default: return std::nullopt;
  }
}

std::optional<Axis> axis_of(sf::Joystick::Axis axis) {
  switch (axis) {
    case sf::Joystick::X: return Axis::stick_x;
    case sf::Joystick::Y: return Axis::stick_y;
    case sf::Joystick::PovX: return Axis::dpad_x;
    case sf::Joystick::PovY: return Axis::dpad_y;
    case sf::Joystick::U: return Axis::look_x;
    case sf::Joystick::Z: return Axis::left_trigger;
    case sf::Joystick::R: return Axis::right_trigger;
    default: return std::nullopt;
  }
}

std::vector<KeyChange> gamepad_keys(const sf::Event& event, Gamepad& gamepad) {
  switch (event.type) {
    case sf::Event::JoystickButtonPressed:
      return gamepad.set_button(event.joystickButton.button, true);
    case sf::Event::JoystickButtonReleased:
      return gamepad.set_button(event.joystickButton.button, false);
    case sf::Event::JoystickMoved:
      if (const auto axis = axis_of(event.joystickMove.axis))
        return gamepad.set_axis(*axis, event.joystickMove.position);
      return {};
    case sf::Event::JoystickDisconnected: return gamepad.unplug();
    default: return {};
  }
}

}  // namespace

Window::Window(const std::string& title, std::optional<Size> size) : display_(open_display()) {
  const sf::VideoMode mode = sf::VideoMode::getDesktopMode();
  const Size desktop = size_of(mode.width, mode.height);
  const Rect place =
      Rect{0, 0, desktop.width, desktop.height}.centred(size.value_or(default_size(desktop)));

  window_ = std::make_unique<sf::Window>(sf::VideoMode(place.width, place.height), title);
  // SFML 2.5 centres a window wrongly.
  window_->setPosition({std::max(place.x, 0), std::max(place.y, 0)});
  // Only one thread at a time can have the OpenGL context, and it is the renderer's.
  if (!window_->isOpen() || !window_->setActive(false)) {
    throw std::runtime_error("cannot open a window with OpenGL. Check the graphics driver");
  }
}

Window::~Window() = default;

Size Window::size() const { return size_of(window_->getSize().x, window_->getSize().y); }

std::optional<InputEvent> Window::poll() {
  sf::Event event{};
  while (pending_.empty() && window_->pollEvent(event)) {
    if (const auto input = translated(event)) pending_.push_back(*input);
    for (const auto& [key, is_down] : gamepad_keys(event, gamepad_)) {
      pending_.push_back(is_down ? InputEvent(KeyPressed{key}) : KeyReleased{key});
    }
  }
  if (pending_.empty()) return std::nullopt;
  const InputEvent input = pending_.front();
  pending_.pop_front();
  return input;
}

}  // namespace linefall::client
