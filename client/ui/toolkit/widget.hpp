// Widgets: the controls on a page that take keys and clicks.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "client/controls/key.hpp"
#include "client/ui/model/command.hpp"
#include "client/ui/toolkit/canvas.hpp"

namespace linefall::client::ui {

struct Button {
  std::string label;
  Command command;
  std::optional<Key> shortcut;
  bool is_primary = false;
};

struct TextField {
  std::string Form::* text = nullptr;
  int max_characters = 0;
  std::string placeholder;
  std::optional<Command> on_enter;
  std::optional<Command> on_escape;  // Without one, Esc is the page's.
  bool is_secret = false;
};

// Steps through values with the left and right keys. A command is absent at that end of the range.
struct Stepper {
  std::string value;
  std::optional<Command> less;
  std::optional<Command> more;
  std::function<Command(const std::string&)> take_typed;  // If a number can be typed over it.
};

// Makes something that the page has drawn, such as a table's row, work as a button.
struct Hotspot {
  Command command;
};

// Makes something that the page has drawn answer to a click or a drag along it.
struct Slider {
  std::function<Command(double)> choose;  // From 0 at its left end to 1 at its right.
};

struct Widget {
  std::string id;  // Unique on its page, and the same from frame to frame.
  Rect box;
  std::variant<Button, TextField, Stepper, Hotspot, Slider> control;
};

void draw_widget(const Widget& widget, bool has_focus, const Form& form, Canvas& canvas);

}  // namespace linefall::client::ui
