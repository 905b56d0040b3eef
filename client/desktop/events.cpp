#include "client/desktop/events.hpp"

#include <SFML/System/String.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <SFML/Window/Event.hpp>
#include <SFML/Window/Window.hpp>
#include <utility>

#include "client/desktop/keyboard.hpp"
#include "common/text/text.hpp"

namespace linefall::client {
namespace {

bool is_printable(char32_t point) { return point >= 0x20 && (point < 0x7F || point >= 0xA0); }

std::string clipboard_text() {
  const sf::String text = sf::Clipboard::getString();
  return to_utf8(std::u32string(text.begin(), text.end()));
}

std::optional<Axis> axis_of(sf::Joystick::Axis axis) {
  switch (axis) {
    case sf::Joystick::Axis::X: return Axis::stick_x;
    case sf::Joystick::Axis::Y: return Axis::stick_y;
    case sf::Joystick::Axis::PovX: return Axis::dpad_x;
    case sf::Joystick::Axis::PovY: return Axis::dpad_y;
    case sf::Joystick::Axis::U: return Axis::look_x;
    case sf::Joystick::Axis::V: return Axis::look_y;
    case sf::Joystick::Axis::Z: return Axis::left_trigger;
    case sf::Joystick::Axis::R: return Axis::right_trigger;
    default: return std::nullopt;
  }
}

// What an event means, whichever version of SFML reports it.
class Inputs {
 public:
  Inputs(InputState& state, Editing editing) : state_(state), editing_(editing) {}

  void add(InputEvent input) { inputs_.push_back(std::move(input)); }
  std::vector<InputEvent> take() { return std::move(inputs_); }

  void press(const auto& key_event) {
    if (!state_.keys.press(static_cast<int>(code_of(key_event)))) return;
    follows_shortcut_ = press_shortcut(key_event);
    if (follows_shortcut_) return;
    if (const auto key = key_of(code_of(key_event))) add(KeyPressed{*key, key_event.shift});
  }
  void release(const auto& key_event) {
    state_.keys.release(static_cast<int>(code_of(key_event)));
    // On release, or the system's key repeat would toggle each new window again.
    if ((key_event.code == Legend::F11 || key_event.code == Legend::Enter) &&
        std::exchange(state_.is_fullscreen_key_down, false)) {
      state_.keys.interrupt();
      add(FullscreenToggled{});
    }
    if (const auto key = key_of(code_of(key_event))) add(KeyReleased{*key});
  }
  void type(char32_t point) {
    if (is_printable(point) && !follows_shortcut_) add(TextTyped{point});
  }
  void lose_focus() {
    state_.is_fullscreen_key_down = false;
    state_.clicked_at.reset();
    state_.keys.interrupt();
    add(FocusLost{});
  }

  void click(sf::Mouse::Button button, int x, int y) {
    if (button == sf::Mouse::Button::Left) add(Clicked{state_.clicked_at.emplace(point_at(x, y))});
  }
  void unclick(sf::Mouse::Button button) {
    if (button == sf::Mouse::Button::Left) state_.clicked_at.reset();
  }
  void move_pointer(int x, int y) {
    add(PointerMoved{point_at(x, y)});
    if (state_.clicked_at) add(Dragged{*state_.clicked_at, point_at(x, y)});
  }
  void scroll(float delta) { add(Scrolled{delta < 0}); }
  void resize(unsigned width, unsigned height) {
    add(Resized{{static_cast<int>(width), static_cast<int>(height)}});
  }

  void set_button(unsigned button, bool is_down) {
    add_keys(state_.gamepad.set_button(button, is_down));
  }
  void move_stick(sf::Joystick::Axis moved, float position) {
    if (const auto axis = axis_of(moved)) add_keys(state_.gamepad.set_axis(*axis, position));
  }
  void unplug() { add_keys(state_.gamepad.unplug()); }

 private:
  // Shortcuts go by what is printed on a key, as in other programs, and not by its place.
  using Legend = sf::Keyboard::Key;

  // False if it is none.
  bool press_shortcut(const auto& key) {
    if (key.code == Legend::F11 ||
        (key.code == Legend::Enter && (key.alt || state_.is_fullscreen_key_down))) {
      state_.is_fullscreen_key_down = true;
      return true;
    }
    if (editing_ == Editing::off) return false;
    // Windows reports AltGr, which types letters, as Ctrl with Alt.
    const bool is_command = (key.control || key.system) && !key.alt;
    if (is_command && key.code == Legend::A) {
      add(SelectAllAsked{});
      return true;
    }
    if ((is_command && key.code == Legend::V) || (key.shift && key.code == Legend::Insert)) {
      add(Pasted{clipboard_text()});
      return true;
    }
    return false;
  }

  void add_keys(const std::vector<KeyChange>& changes) {
    for (const auto& [key, is_down] : changes) {
      add(is_down ? InputEvent(KeyPressed{key}) : KeyReleased{key});
    }
  }

  InputState& state_;
  Editing editing_;
  bool follows_shortcut_ = false;  // Then the letter that its key types is not wanted.
  std::vector<InputEvent> inputs_;
};

#if SFML_VERSION_MAJOR < 3

void translate(const sf::Event& event, Inputs& inputs) {
  switch (event.type) {
    case sf::Event::KeyPressed: inputs.press(event.key); break;
    case sf::Event::KeyReleased: inputs.release(event.key); break;
    case sf::Event::TextEntered: inputs.type(event.text.unicode); break;
    case sf::Event::MouseButtonPressed:
      inputs.click(event.mouseButton.button, event.mouseButton.x, event.mouseButton.y);
      break;
    case sf::Event::MouseWheelScrolled:
      if (event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel) {
        inputs.scroll(event.mouseWheelScroll.delta);
      }
      break;
    case sf::Event::MouseButtonReleased: inputs.unclick(event.mouseButton.button); break;
    case sf::Event::MouseMoved: inputs.move_pointer(event.mouseMove.x, event.mouseMove.y); break;
    case sf::Event::JoystickButtonPressed:
    case sf::Event::JoystickButtonReleased:
      inputs.set_button(event.joystickButton.button,
                        event.type == sf::Event::JoystickButtonPressed);
      break;
    case sf::Event::JoystickMoved:
      inputs.move_stick(event.joystickMove.axis, event.joystickMove.position);
      break;
    case sf::Event::JoystickDisconnected: inputs.unplug(); break;
    case sf::Event::Resized: inputs.resize(event.size.width, event.size.height); break;
    case sf::Event::LostFocus: inputs.lose_focus(); break;
    case sf::Event::Closed: inputs.add(CloseAsked{}); break;
    default: break;
  }
}

void drain(sf::Window& window, Inputs& inputs) {
  sf::Event event{};
  while (window.pollEvent(event)) translate(event, inputs);
}

#else

void drain(sf::Window& window, Inputs& inputs) {
  using Event = sf::Event;
  window.handleEvents(
      [&](const Event::KeyPressed& key) { inputs.press(key); },
      [&](const Event::KeyReleased& key) { inputs.release(key); },
      [&](const Event::TextEntered& text) { inputs.type(text.unicode); },
      [&](const Event::MouseButtonPressed& mouse) {
        inputs.click(mouse.button, mouse.position.x, mouse.position.y);
      },
      [&](const Event::MouseWheelScrolled& mouse) {
        if (mouse.wheel == sf::Mouse::Wheel::Vertical) inputs.scroll(mouse.delta);
      },
      [&](const Event::MouseButtonReleased& mouse) { inputs.unclick(mouse.button); },
      [&](const Event::MouseMoved& mouse) {
        inputs.move_pointer(mouse.position.x, mouse.position.y);
      },
      [&](const Event::JoystickButtonPressed& pad) { inputs.set_button(pad.button, true); },
      [&](const Event::JoystickButtonReleased& pad) { inputs.set_button(pad.button, false); },
      [&](const Event::JoystickMoved& pad) { inputs.move_stick(pad.axis, pad.position); },
      [&](const Event::JoystickDisconnected&) { inputs.unplug(); },
      [&](const Event::Resized& resized) { inputs.resize(resized.size.x, resized.size.y); },
      [&](const Event::FocusLost&) { inputs.lose_focus(); },
      [&](const Event::Closed&) { inputs.add(CloseAsked{}); });
}

#endif

}  // namespace

std::vector<InputEvent> take_inputs(sf::Window& window, InputState& state, Editing editing) {
  // Asked before the events are read, which then include such a key's last repeats.
  std::vector<int> let_go;
  for (const int code : state.keys.held_over()) {
    if (!sf::Keyboard::isKeyPressed(static_cast<KeyCode>(code))) let_go.push_back(code);
  }
  Inputs inputs(state, editing);
  drain(window, inputs);
  for (const int code : let_go) state.keys.release(code);
  return inputs.take();
}

void put_on_clipboard(std::string_view text) {
  sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
}

}  // namespace linefall::client
