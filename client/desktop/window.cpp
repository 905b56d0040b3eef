#include "client/desktop/window.hpp"

#include <SFML/System/Err.hpp>
#include <SFML/Window/VideoMode.hpp>
#include <SFML/Window/Window.hpp>
#include <algorithm>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "client/desktop/display.hpp"
#include "client/gfx/icon.hpp"

namespace linefall::client {
namespace {

// 16:9, in steps that keep the interface's 8-pixel grid on whole pixels. It takes five sixths of
// the screen, or on a small one as much of the stage's own size as fits.
Size default_size(Size desktop) {
  const int fitting = std::min(desktop.width / 120, desktop.height * 2 / 135);
  const int steps = std::max(fitting * 5 / 6, std::clamp(fitting, 1, 8));
  return {steps * 120, steps * 135 / 2};
}

// Collects what SFML would print. No other thread may use SFML meanwhile.
class SfmlErrorCapture {
 public:
  SfmlErrorCapture() : former_(sf::err().rdbuf(&text_)) {}
  SfmlErrorCapture(const SfmlErrorCapture&) = delete;
  SfmlErrorCapture& operator=(const SfmlErrorCapture&) = delete;
  ~SfmlErrorCapture() { sf::err().rdbuf(former_); }

  std::string first_line() const {
    std::istringstream lines(text_.str());
    for (std::string line; std::getline(lines, line);) {
      if (!line.starts_with("Failed to create input context")) return line;  // That is intended.
    }
    return {};
  }

 private:
  std::stringbuf text_;
  std::streambuf* former_;
};

}  // namespace

Window::Window(std::string title, std::optional<Size> size, bool fullscreen)
    : display_(open_display()),
      window_(std::make_unique<sf::Window>()),
      title_(std::move(title)),
      windowed_size_(size),
      is_fullscreen_(fullscreen) {
  open();
}

Window::~Window() = default;

std::vector<InputEvent> Window::take_events(Editing editing,
                                            const std::optional<ui::TextTarget>& target) {
  if (!std::exchange(is_new_, false)) return take_inputs(*text_input_, input_, editing, target);
  input_.has_focus = window_->hasFocus();
  input_.layout = input_.system_keyboard.layout();
  return {FocusLost{}, Resized{size()}, LayoutChanged{input_.layout}};
}

void Window::toggle_fullscreen() {
  if (!is_fullscreen_) windowed_size_ = size();
  is_fullscreen_ = !is_fullscreen_;
  open();
}

void Window::open() {
  // SFML complains of a driver that has no vsync, and of having no input method. Neither is a
  // failure.
  const SfmlErrorCapture errors;
  text_input_.reset();
  try {
    create();
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(error.what() + (". " + errors.first_line()));
  }
  text_input_.emplace(*window_);
}

void Window::create() {
  const sf::VideoMode desktop_mode = sf::VideoMode::getDesktopMode();
  if (!is_fullscreen_) {
    const Size desktop{static_cast<int>(desktop_mode.width), static_cast<int>(desktop_mode.height)};
    const Rect place = Rect{0, 0, desktop.width, desktop.height}.centred(
        windowed_size_.value_or(default_size(desktop)));
    window_->create(sf::VideoMode(place.width, place.height), title_);
    // SFML would put the title bar of a window that is too large off the screen.
    window_->setPosition({std::max(place.x, 0), std::max(place.y, 0)});
  } else if (desktop_mode.isValid()) {
    window_->create(desktop_mode, title_, sf::Style::Fullscreen);
  } else {
    // SFML would change to its first mode, even where it knows of none.
    window_->create(desktop_mode, title_, sf::Style::None);
    window_->setPosition({0, 0});
  }
  // Only one thread at a time can have the OpenGL context, and it is the renderer's.
  if (!window_->isOpen() || !window_->setActive(false)) {
    throw std::runtime_error("cannot open a window with OpenGL. Check the graphics driver");
  }
  window_->setIcon(icon_side, icon_side, icon_pixels().data());
  input_.system_keyboard.watch(window_->getSystemHandle());
  is_new_ = true;
}

Size Window::size() const {
  const sf::Vector2i pixels(window_->getSize());
  return {pixels.x, pixels.y};
}

}  // namespace linefall::client
