#include "client/ui/toolkit/interaction.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "client/ui/toolkit/focus.hpp"
#include "client/ui/toolkit/scrolling.hpp"
#include "client/ui/toolkit/text_editing.hpp"
#include "common/rules/overloaded.hpp"
#include "common/text/text.hpp"

namespace linefall::client::ui {
namespace {

using Outcome = std::optional<Command>;

constexpr std::size_t max_typed_number_length = 12;

template <typename Control>
const Control* focused_control(const Page& page, const Form& form) {
  const Widget* widget = page.focused(form);
  return widget == nullptr ? nullptr : std::get_if<Control>(&widget->control);
}

void move_focus(decltype(&next_in_order) next, int step, const Page& page, Form& form) {
  const Widget* widget = page.focused(form);
  if (widget == nullptr) return;
  const Widget& reached = next(page.widgets, *widget, step);
  form.focus = reached.id;
  form.scroll = scroll_to_show(reached.box, page);
  form.selected_field = form.focus;
}

// Ends any selection, and tells whether it was of the field that has the focus.
bool take_selection(const Page& page, Form& form) {
  return std::exchange(form.selected_field, {}) == page.focused(form)->id;
}

// False if not all of it fits.
bool insert_text(const std::string& added, const TextField& field, const Page& page, Form& form) {
  std::string& text = form.*field.text;
  if (take_selection(page, form)) text.clear();
  const std::string longer = text + added;
  const std::string_view kept = fitted(longer, field.max_characters);
  if (kept.size() > text.size()) text = kept;
  return kept == longer;
}

Outcome use_shortcut(Key key, const Page& page) {
  for (const Widget& widget : page.widgets) {
    const auto* button = std::get_if<Button>(&widget.control);
    if (button != nullptr && button->shortcut == key) return button->command;
  }
  const auto found = page.shortcuts.find(key);
  return found == page.shortcuts.end() ? Outcome{} : found->second;
}

Outcome turn_page(bool forward, const Page& page, Form& form) {
  const auto pager = std::ranges::find(page.widgets, pager_id, &Widget::id);
  if (pager == page.widgets.end()) return std::nullopt;
  // Whatever had the focus may be on the page that is going.
  form.focus = pager_id;
  form.typed_number.clear();
  const auto& stepper = std::get<Stepper>(pager->control);
  return forward ? stepper.more : stepper.less;
}

Outcome turn_wheel(bool is_down, const Page& page, Form& form) {
  if (page.max_scroll == 0) return turn_page(is_down, page, form);
  const int step = page.canvas.stage.px(touch_target);
  form.scroll = std::clamp(page.scroll + (is_down ? step : -step), 0, page.max_scroll);
  return std::nullopt;
}

Outcome finish_number(const Page& page, Form& form) {
  const std::string number = std::exchange(form.typed_number, {});
  const auto* stepper = focused_control<Stepper>(page, form);
  if (stepper == nullptr || !stepper->take_typed) return std::nullopt;
  return stepper->take_typed(number);
}

Outcome press_in_number(Key key, const Page& page, Form& form) {
  if (key == Key::backspace) form.typed_number.pop_back();
  if (key == Key::escape) form.typed_number.clear();
  return key == Key::enter ? finish_number(page, form) : std::nullopt;
}

Outcome press_in_field(Key key, const TextField& field, const Page& page, Form& form) {
  std::string& text = form.*field.text;
  if ((key == Key::backspace || key == Key::del) && take_selection(page, form)) text.clear();
  if (key == Key::left || key == Key::right || key == Key::end) form.selected_field.clear();
  if (key == Key::backspace && !text.empty()) {
    text.resize(first_characters(text, count_characters(text) - 1).size());
  }
  if (key == Key::enter && field.on_enter) return field.on_enter;
  if (key == Key::enter) form.focus.clear();
  if (key != Key::escape) return std::nullopt;
  return field.on_escape ? field.on_escape : use_shortcut(key, page);
}

Outcome press_on_focused(Key key, const Page& page, Form& form) {
  if (const auto* field = focused_control<TextField>(page, form)) {
    return press_in_field(key, *field, page, form);
  }
  if (key == Key::left || key == Key::right) {
    if (const auto* stepper = focused_control<Stepper>(page, form)) {
      return key == Key::left ? stepper->less : stepper->more;
    }
    move_focus(next_in_order, key == Key::left ? -1 : 1, page, form);
    return std::nullopt;
  }
  if (key != Key::enter) return use_shortcut(key, page);
  if (const auto* button = focused_control<Button>(page, form)) return button->command;
  if (const auto* hotspot = focused_control<Hotspot>(page, form)) return hotspot->command;
  form.focus.clear();
  return std::nullopt;
}

Key as_menu_key(Key key) {
  switch (key) {
    case Key::pad_left: return Key::left;
    case Key::pad_right: return Key::right;
    case Key::pad_up: return Key::up;
    case Key::pad_down: return Key::down;
    case Key::numpad_enter:
    case Key::pad_a: return Key::enter;
    case Key::pad_b: return Key::escape;
    default: return key;
  }
}

Outcome press(const KeyPressed& pressed, const Page& page, Form& form) {
  if (page.take_any_key) return page.take_any_key(pressed.key);
  if (!page.takes_focus) return use_shortcut(pressed.key, page);
  const Key key = as_menu_key(pressed.key);
  if (key == Key::tab || key == Key::up || key == Key::down) {
    Outcome outcome = form.typed_number.empty() ? std::nullopt : finish_number(page, form);
    move_focus(key == Key::tab ? next_in_order : next_in_column,
               key == Key::up || (key == Key::tab && pressed.with_shift) ? -1 : 1, page, form);
    return outcome;
  }
  if (key == Key::page_up || key == Key::page_down) {
    return turn_page(key == Key::page_down, page, form);
  }
  if (!form.typed_number.empty()) return press_in_number(key, page, form);
  return press_on_focused(key, page, form);
}

Outcome type(const TextTyped& typed, const Page& page, Form& form) {
  const auto* stepper = focused_control<Stepper>(page, form);
  const bool is_numeral =
      std::u32string_view(U"0123456789.-").find(typed.code_point) != std::u32string_view::npos;
  if (stepper != nullptr && stepper->take_typed && is_numeral) {
    if (form.typed_number.size() < max_typed_number_length)
      form.typed_number += static_cast<char>(typed.code_point);
    return std::nullopt;
  }
  // A space may be a late hard drop.
  if (!page.typing_field.empty() && !page.is_typing(form) && form.typed_number.empty() &&
      typed.code_point != U' ') {
    form.focus = page.typing_field;
    form.selected_field.clear();
  }
  if (const auto* field = focused_control<TextField>(page, form)) {
    insert_text(to_utf8({&typed.code_point, 1}), *field, page, form);
  }
  return std::nullopt;
}

Outcome paste(const Pasted& pasted, const Page& page, Form& form) {
  const auto* field = focused_control<TextField>(page, form);
  const std::string line = as_one_line(pasted.text);
  if (field == nullptr || line.empty() || insert_text(line, *field, page, form))
    return std::nullopt;
  return Refuse{page.canvas.words.plural(
      "The pasted text was cut short: this field holds {} character.",
      "The pasted text was cut short: this field holds {} characters.", field->max_characters)};
}

Outcome select_all(const Page& page, Form& form) {
  if (const Widget* widget = page.focused(form)) form.selected_field = widget->id;
  return std::nullopt;
}

Outcome click_stepper(const Stepper& stepper, const Rect& box, Point at, const Form& form) {
  const float from_middle = at.x - box.centre().x;
  // The middle only takes the focus, so that a value can be read about or typed over unchanged.
  if (!form.uses_touch && std::abs(from_middle) < static_cast<float>(box.width) / 4)
    return std::nullopt;
  return from_middle < 0 ? stepper.less : stepper.more;
}

Outcome drag(const Dragged& dragged, const Page& page) {
  for (const Widget& widget : page.widgets) {
    const auto* slider = std::get_if<Slider>(&widget.control);
    if (slider == nullptr || !widget.box.contains(dragged.from)) continue;
    const double along = static_cast<double>(dragged.to.x) - widget.box.x;
    return slider->choose(std::clamp(along / std::max(widget.box.width - 1, 1), 0.0, 1.0));
  }
  return std::nullopt;
}

Outcome click(Point at, const Page& page, Form& form) {
  if (!form.typed_number.empty()) return finish_number(page, form);
  const Widget* focused = page.focused(form);
  if (form.uses_touch) form.focus.clear();  // A tap beside a field closes the keyboard.
  for (const Widget& widget : page.widgets) {
    if (!widget.box.contains(at)) continue;
    // A second click on a field puts the caret at its end.
    form.selected_field = focused == &widget ? "" : widget.id;
    form.focus = widget.id;
    if (std::holds_alternative<Slider>(widget.control)) return drag({at, at}, page);
    if (const auto* button = std::get_if<Button>(&widget.control)) return button->command;
    if (const auto* stepper = std::get_if<Stepper>(&widget.control)) {
      return click_stepper(*stepper, widget.box, at, form);
    }
    if (const auto* hotspot = std::get_if<Hotspot>(&widget.control)) return hotspot->command;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Command> interact(const InputEvent& event, const Page& page, Form& form) {
  return std::visit(
      Overloaded{
          [&](const KeyPressed& pressed) { return press(pressed, page, form); },
          [&](const TextTyped& typed) { return type(typed, page, form); },
          [&](const Pasted& pasted) { return paste(pasted, page, form); },
          [&](const SelectAllAsked&) { return select_all(page, form); },
          [&](const Clicked& clicked) { return click(clicked.at, page, form); },
          [&](const Dragged& dragged) { return drag(dragged, page); },
          [&](const Scrolled& scrolled) { return turn_wheel(scrolled.is_down, page, form); },
          [](const auto&) { return Outcome{}; },
      },
      event);
}

bool repeats_in_menus(Key key) {
  return key == Key::backspace || key == Key::tab || key == Key::up || key == Key::down ||
         key == Key::left || key == Key::right || key == Key::page_up || key == Key::page_down ||
         key == Key::comma || key == Key::period;
}

}  // namespace linefall::client::ui
