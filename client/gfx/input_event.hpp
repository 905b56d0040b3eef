// What a person does to the window. Places and sizes are in the screen's own pixels.
#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "client/controls/keyboard_layout.hpp"
#include "client/gfx/geometry.hpp"

namespace linefall::client {

// Also sent for the system's key repeat.
struct KeyPressed {
  Key key{};
  bool with_shift = false;
};

struct KeyReleased {
  Key key{};
};

// Never a control character.
struct TextTyped {
  char32_t code_point = 0;
};

// The clipboard's text, which may be anything.
struct Pasted {
  std::string text;
};

struct PointerMoved {
  Point to;
};

struct Clicked {
  Point at;
};

// The pointer has moved with the button still down since a click at `from`.
struct Dragged {
  Point from;
  Point to;
};

// One notch of the wheel.
struct Scrolled {
  bool is_down = false;
};

// Several fingers may be down at once. The game makes taps and drags of them, so a platform sends
// no Clicked, Dragged or PointerMoved for a finger.
struct Touched {
  enum class Phase : std::uint8_t { down, moved, up, cancelled };

  Phase phase{};
  int finger = 0;  // The same from `down` to `up` or `cancelled`.
  Point at;
};

struct Resized {
  Size size;
  float pixel_ratio = 1;  // Pixels in one CSS pixel: a browser's devicePixelRatio.
};

struct LayoutChanged {
  KeyboardLayout layout;
};

struct SelectAllAsked {};
struct FullscreenToggled {};
struct FocusLost {};
struct CloseAsked {};

using InputEvent = std::variant<KeyPressed, KeyReleased, TextTyped, Pasted, SelectAllAsked,
                                PointerMoved, Clicked, Dragged, Scrolled, Touched, Resized,
                                LayoutChanged, FullscreenToggled, FocusLost, CloseAsked>;

}  // namespace linefall::client
