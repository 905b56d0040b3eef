// What a person does to the window.
#pragma once

#include <string>
#include <variant>

#include "client/controls/key.hpp"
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

struct Resized {
  Size size;
};

struct SelectAllAsked {};
struct FullscreenToggled {};
struct FocusLost {};
struct CloseAsked {};

using InputEvent =
    std::variant<KeyPressed, KeyReleased, TextTyped, Pasted, SelectAllAsked, PointerMoved, Clicked,
                 Dragged, Scrolled, Resized, FullscreenToggled, FocusLost, CloseAsked>;

}  // namespace linefall::client
