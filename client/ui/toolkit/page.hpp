// One screen at one moment: what to draw, and the widgets that can be used.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "client/ui/toolkit/canvas.hpp"
#include "client/ui/toolkit/widget.hpp"

namespace linefall::client::ui {

// The id of the stepper that the wheel, PgUp and PgDn work, wherever the focus is.
inline constexpr const char* pager_id = "page";

struct Page {
  // These take boxes in units of the stage.
  void add(std::string id, const Rect& box, decltype(Widget::control) control);
  void text(const Rect& box, std::string words, const TextStyle& style);
  void panel(const Rect& box);

  // Null if no widget can have the focus.
  const Widget* focused(const Form& form) const;
  // A text field has the focus.
  bool is_typing(const Form& form) const;

  Canvas canvas;
  std::vector<Widget> widgets;       // In the order in which Tab visits them.
  bool takes_focus = true;           // If not, only shortcuts and clicks reach its widgets.
  std::map<Key, Command> shortcuts;  // Besides those of its buttons.
  std::string typing_field;  // The id of a field that takes the focus when a character is typed.
  std::function<Command(Key)> take_any_key;  // With this, no key has its usual meaning.
};

Page page_of(const Scene& scene);

}  // namespace linefall::client::ui
