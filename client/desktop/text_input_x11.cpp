// Text input under X11. SFML's own input context cannot be switched off for play, and with one SFML
// 2.6 never again reports a key that was once part of a composition. So SFML gets none, and this
// reads the same key presses on a connection of its own, in step with SFML's events.
#include "client/desktop/text_input.hpp"

// SFML comes first, since Xlib defines None.
#include <SFML/Window/Window.hpp>
// clang-format off
#include "client/desktop/text_input_context_x11.hpp"
// clang-format on

#include <X11/XKBlib.h>

#include <cstdlib>
#include <ranges>
#include <stdexcept>
#include <string>
#include <utility>

#include "client/gfx/offered_keys.hpp"
#include "common/text/text.hpp"

namespace linefall::client {
namespace {

constexpr const char* no_input_method = "@im=linefall-none";
constexpr const char* compose_only = "@im=local";

std::string players_input_method;  // XMODIFIERS, as it was.

using Connection = std::unique_ptr<Display, decltype(&XCloseDisplay)>;

Connection connect_to_display() {
  Connection connection(XOpenDisplay(nullptr), &XCloseDisplay);
  if (!connection) throw std::runtime_error("the display refuses a connection for text input");
  return connection;
}

}  // namespace

void reserve_input_method() {
  // NOLINTBEGIN(concurrency-mt-unsafe): there is only one thread yet.
  const char* modifiers = std::getenv("XMODIFIERS");
  players_input_method = modifiers == nullptr ? compose_only : modifiers;
  setenv("XMODIFIERS", no_input_method, 1);
  // NOLINTEND(concurrency-mt-unsafe)
}

class TextInput::System {
 public:
  explicit System(sf::Window& window)
      : window_(window), compose_(methods_.get(), window.getSystemHandle(), compose_only) {
    XkbSetDetectableAutoRepeat(keys_.get(), True, nullptr);
    XSelectInput(keys_.get(), window.getSystemHandle(), KeyPressMask | KeyReleaseMask);
    XSync(keys_.get(), False);
  }

  std::vector<Event> poll(const std::optional<ui::TextTarget>& target) {
    receive();
    aim_at(target);
    for (sf::Event event{}; window_.pollEvent(event);) pass(event);
    pass_releases();
    receive();
    const Composed composition =
        focused_ == nullptr || is_dropped_ ? Composed{} : focused_->composition();
    if (composition.text != shown_.text || composition.caret != shown_.caret) show(composition);
    return std::exchange(events_, {});
  }

 private:
  void aim_at(const std::optional<ui::TextTarget>& target) {
    if (target == target_) return;
    const bool is_same_field = target && target_ && target->id == target_->id;
    target_ = target;
    if (!is_same_field) {
      unfocus();
      if (has_window_focus_) focus();
    } else if (focused_ != nullptr) {
      focused_->set_caret(target->caret);
    }
  }

  void focus() {
    if (!target_ || (focused_ != nullptr && focused_->is_open())) return;
    // It may have been started, or restarted, since the last field.
    if (!target_->is_secret && (!method_ || !method_->is_open()))
      method_.emplace(methods_.get(), window_.getSystemHandle(), players_input_method);
    focused_ = !target_->is_secret && method_->is_open() ? &*method_ : &compose_;
    last_focused_ = focused_;
    focused_->set_focus(true);
    focused_->set_caret(target_->caret);
  }

  void unfocus() {
    if (focused_ == nullptr) return;
    drop_composition();
    std::exchange(focused_, nullptr)->set_focus(false);
  }

  void drop_composition() {
    if (focused_ == &compose_) compose_.drop_composition();  // A dead key shows nothing.
    if (focused_ == nullptr || focused_->composition().text.empty()) return;
    focused_->drop_composition();
    is_dropped_ = true;
    show({});
  }

  // Input methods differ in what a reset commits, and when, so this takes the text as it stands.
  void accept_composition() {
    if (focused_ == nullptr) return;
    const std::u32string text = to_code_points(focused_->composition().text);
    drop_composition();
    type(text);
  }

  void show(const Composed& composition) {
    shown_ = composition;
    events_.emplace_back(composition);
  }

  void type(std::u32string_view text) {
    for (const char32_t point : text) {
      sf::Event event{};
      event.type = sf::Event::TextEntered;
      event.text.unicode = point;
      events_.emplace_back(event);
    }
  }

  void pass(const sf::Event& event) {
    switch (event.type) {
      case sf::Event::TextEntered: return;  // Without an input context, it is wrong.
      case sf::Event::KeyPressed: press(event); return;
      case sf::Event::KeyReleased:
        if (focused_ != nullptr) XSync(keys_.get(), False);  // Its press may yet come back.
        pass_releases();
        break;
      case sf::Event::MouseButtonPressed: accept_composition(); break;
      case sf::Event::LostFocus:
        has_window_focus_ = false;
        accept_composition();
        unfocus();
        break;
      case sf::Event::GainedFocus:
        has_window_focus_ = true;
        focus();
        break;
      default: break;
    }
    events_.emplace_back(event);
  }

  // The next key event of that type, unless one of the other comes first.
  std::optional<XEvent> take_key(int type) {
    for (XEvent event{}; XPending(keys_.get()) > 0;) {
      XPeekEvent(keys_.get(), &event);
      if (event.type != type && (event.type == KeyPress || event.type == KeyRelease)) break;
      XNextEvent(keys_.get(), &event);
      event.xany.display = methods_.get();
      if (event.type == type) return event;
    }
    return std::nullopt;
  }

  // True if the input method takes it.
  bool offer(XEvent key) {
    receive();  // Any call that waits for an answer may have brought keys back.
    return XFilterEvent(&key, None) == True;
  }

  void pass_releases() {
    while (std::optional<XEvent> release = take_key(KeyRelease)) {
      offered_.release(release->xkey.keycode);
      if (focused_ == nullptr) continue;
      offer(*release);  // Some switch their mode on a tap of Shift.
    }
  }

  std::optional<XEvent> take_press() {
    pass_releases();
    if (std::optional<XEvent> press = take_key(KeyPress)) return press;
    XSync(keys_.get(), False);  // The server has sent it to SFML, so it is on its way.
    pass_releases();
    return take_key(KeyPress);
  }

  void press(const sf::Event& event) {
    std::optional<XEvent> key = take_press();
    if (!key) {  // It came while the window was being made.
      events_.emplace_back(event);
      return;
    }
    if (focused_ != nullptr && !focused_->is_open()) focus();
    is_dropped_ = is_dropped_ && focused_ == nullptr;
    if (focused_ != nullptr && offer(*key)) {
      offered_.offer(key->xkey.keycode, key->xkey.time, event);
      receive();
      return;
    }
    events_.emplace_back(event);
    type_key(key->xkey, compose_);
  }

  void type_key(XKeyEvent& key, const InputContext& context) {
    const std::u32string text = context.text_of(key);
    const bool is_commit = key.keycode == 0;
    if (is_commit ? !is_dropped_ : (key.state & (ControlMask | Mod4Mask)) == 0) type(text);
  }

  void receive() {
    take_returned_keys();
    for (XEvent event{}; XPending(methods_.get()) > 0;) {
      XNextEvent(methods_.get(), &event);
      if (event.type == MappingNotify) XRefreshKeyboardMapping(&event.xmapping);
      XFilterEvent(&event, None);
      take_returned_keys();
    }
  }

  // Every key event on this connection is from an input method: a key that it hands back, or text.
  // Xlib puts each at the front of the queue, so several that came during one call are reversed.
  void take_returned_keys() {
    std::vector<XEvent> returned;
    for (XEvent event{};
         XCheckMaskEvent(methods_.get(), KeyPressMask | KeyReleaseMask, &event) == True;)
      returned.push_back(event);
    if (returned.empty()) return;
    // Xlib waits to see one of them, even after the field has closed, and would take a new key for
    // it. It would send a second to the input method again.
    if (focused_ == nullptr) last_focused_->set_focus(true);
    XEvent latest = returned.front();
    XFilterEvent(&latest, None);
    if (focused_ == nullptr) last_focused_->set_focus(false);
    for (XEvent& event : returned | std::views::reverse) {
      if (event.type == KeyPress) take_back(event.xkey);
    }
  }

  void take_back(XKeyEvent& key) {
    auto offer = offered_.take_back(key.keycode, key.time);
    if (offer) events_.emplace_back(offer->press);
    type_key(key, *last_focused_);
    if (!offer || !offer->is_released) return;
    offer->press.type = sf::Event::KeyReleased;
    events_.emplace_back(offer->press);
  }

  sf::Window& window_;
  // Two, so that a key which comes back is never taken for a new one.
  Connection keys_ = connect_to_display();
  Connection methods_ = connect_to_display();
  InputContext compose_;  // Xlib's own, for dead keys and Compose.
  std::optional<InputContext> method_;
  InputContext* focused_ = nullptr;
  InputContext* last_focused_ = &compose_;
  std::optional<ui::TextTarget> target_;
  bool has_window_focus_ = true;
  // A composition has been reset, and until the next key anything that comes is left over from it.
  bool is_dropped_ = false;
  OfferedKeys<sf::Event> offered_;
  Composed shown_;
  std::vector<Event> events_;
};

TextInput::TextInput(sf::Window& window) : system_(std::make_unique<System>(window)) {}
TextInput::~TextInput() = default;

std::vector<TextInput::Event> TextInput::poll(const std::optional<ui::TextTarget>& target) {
  return system_->poll(target);
}

}  // namespace linefall::client
