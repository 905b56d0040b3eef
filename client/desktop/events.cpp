#include "client/desktop/events.hpp"

#include <SFML/Window/Event.hpp>
#include <utility>

#include "client/desktop/clipboard.hpp"
#include "client/desktop/keyboard.hpp"
#include "client/gfx/edit_keys.hpp"
#include "client/net/socket_transport.hpp"
#include "common/text/text.hpp"

namespace linefall::client {
namespace {

bool is_printable(char32_t point) { return point >= 0x20 && (point < 0x7F || point >= 0xA0); }

bool is_enter(Key key) { return key == Key::enter || key == Key::numpad_enter; }

bool is_held(Key key, const SystemKeyboard& keyboard) {
  return SystemKeyboard::reports(key) ? keyboard.is_down(key)
                                      : sf::Keyboard::isKeyPressed(scancode_of(key));
}

// The game's events, as they are made of SFML's.
class Inputs {
 public:
  Inputs(InputState& state, Editing editing) : state_(state), editing_(editing) {}

  void add(InputEvent input) { inputs_.push_back(std::move(input)); }
  std::vector<InputEvent> take() { return std::move(inputs_); }

  void press(const sf::Event::KeyEvent& event) {
    follows_shortcut_ = false;
    const std::optional<Key> key = key_of(event);
    if (!key || SystemKeyboard::reports(*key) || !state_.keys.press(*key)) return;
    follows_shortcut_ = press_shortcut(*key, event);
    if (!follows_shortcut_) add(KeyPressed{*key, event.shift});
  }
  void release(const sf::Event::KeyEvent& event) {
    const std::optional<Key> key = key_of(event);
    if (!key || SystemKeyboard::reports(*key)) return;
    state_.keys.release(*key);
    // On release, or the system's key repeat would toggle each new window again.
    if ((key == Key::f11 || is_enter(*key)) &&
        std::exchange(state_.is_fullscreen_key_down, false)) {
      state_.keys.interrupt();
      add(FullscreenToggled{});
    }
    add(KeyReleased{*key});
  }
  void read_system_keyboard() {
    const SystemKeyboard::Changes changes = state_.system_keyboard.take_changes();
    for (const auto& [key, is_down] : changes.keys) {
      if (!is_down) {
        state_.keys.release(key);
        add(KeyReleased{key});
      } else if (state_.keys.press(key)) {
        add(KeyPressed{key});
      }
    }
    if (!changes.has_new_layout) return;
    state_.layout = state_.system_keyboard.layout();
    add(LayoutChanged{state_.layout});
  }
  void type(char32_t point) {
    if (is_printable(point) && !follows_shortcut_) add(TextTyped{point});
  }
  void gain_focus() { state_.has_focus = true; }
  void lose_focus() {
    state_.has_focus = false;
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
  void scroll(float up) {
    if (const auto is_down = state_.wheel.turn(0, -up, steady_now())) add(Scrolled{*is_down});
  }
  void resize(unsigned width, unsigned height) {
    add(Resized{{static_cast<int>(width), static_cast<int>(height)}});
  }

 private:
  // False if it is none.
  bool press_shortcut(Key key, const sf::Event::KeyEvent& event) {
    if (key == Key::f11 || (is_enter(key) && (event.alt || state_.is_fullscreen_key_down))) {
      state_.is_fullscreen_key_down = true;
      return true;
    }
    if (editing_ == Editing::off) return false;
    const std::optional<EditAsked> asked =
        edit_for_shortcut(state_.layout.shortcut_at(key).value_or(key),
                          {event.shift, event.control, event.alt, event.system});
    if (!asked) return false;
    add(asked->edit == Edit::paste ? InputEvent(Pasted{clipboard_text()}) : *asked);
    return true;
  }

  InputState& state_;
  Editing editing_;
  bool follows_shortcut_ = false;  // Then the letter that its key types is not wanted.
  std::vector<InputEvent> inputs_;
};

void translate(const Composed& composed, Inputs& inputs) { inputs.add(composed); }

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
    case sf::Event::Resized: inputs.resize(event.size.width, event.size.height); break;
    case sf::Event::GainedFocus: inputs.gain_focus(); break;
    case sf::Event::LostFocus: inputs.lose_focus(); break;
    case sf::Event::Closed: inputs.add(CloseAsked{}); break;
    default: break;
  }
}

}  // namespace

std::vector<InputEvent> take_inputs(TextInput& source, InputState& state, Editing editing,
                                    const std::optional<ui::TextTarget>& target) {
  // Asked before the events are read, which then include such a key's last repeats.
  std::vector<Key> let_go;
  for (const Key key : state.keys.held_over()) {
    if (!is_held(key, state.system_keyboard)) let_go.push_back(key);
  }
  Inputs inputs(state, editing);
  for (const TextInput::Event& event : source.poll(target))
    std::visit([&](const auto& each) { translate(each, inputs); }, event);
  inputs.read_system_keyboard();
  for (const Key key : let_go) state.keys.release(key);
  return inputs.take();
}

}  // namespace linefall::client
