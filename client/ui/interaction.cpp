#include "client/ui/interaction.hpp"

#include "common/rules/overloaded.hpp"
#include "common/text/text.hpp"

namespace linefall::client::ui {
namespace {

using Outcome = std::optional<Command>;

template <typename Control>
const Control* focused_control(const Page& page, const Form& form) {
  const Widget* widget = page.focused(form);
  return widget == nullptr ? nullptr : std::get_if<Control>(&widget->control);
}

void move_focus(int step, const Page& page, Form& form) {
  const Widget* widget = page.focused(form);
  if (widget == nullptr) return;
  const auto count = std::ssize(page.widgets);
  form.focus = page.widgets[(widget - page.widgets.data() + step + count) % count].id;
}

Outcome use_shortcut(Key key, const Page& page) {
  for (const Widget& widget : page.widgets) {
    const auto* button = std::get_if<Button>(&widget.control);
    if (button != nullptr && button->shortcut == key) return button->command;
  }
  return std::nullopt;
}

Outcome press_in_field(Key key, const TextField& field, const Page& page, Form& form) {
  std::string& text = form.*field.text;
  if (key == Key::backspace && !text.empty()) {
    text.resize(first_characters(text, count_characters(text) - 1).size());
  }
  if (key == Key::enter && field.on_enter) return field.on_enter;
  if (key == Key::enter) form.focus.clear();
  return key == Key::escape ? use_shortcut(key, page) : std::nullopt;
}

Outcome press(const KeyPressed& pressed, const Page& page, Form& form) {
  const Key key = pressed.key;
  if (key == Key::tab || key == Key::up || key == Key::down) {
    move_focus(key == Key::up || (key == Key::tab && pressed.with_shift) ? -1 : 1, page, form);
    return std::nullopt;
  }
  if (const auto* field = focused_control<TextField>(page, form)) {
    return press_in_field(key, *field, page, form);
  }
  if (key == Key::left || key == Key::right) {
    if (const auto* stepper = focused_control<Stepper>(page, form)) {
      return key == Key::left ? stepper->less : stepper->more;
    }
    move_focus(key == Key::left ? -1 : 1, page, form);
    return std::nullopt;
  }
  if (key != Key::enter) return use_shortcut(key, page);
  if (const auto* button = focused_control<Button>(page, form)) return button->command;
  form.focus.clear();
  return std::nullopt;
}

Outcome type(const TextTyped& typed, const Page& page, Form& form) {
  if (const auto* field = focused_control<TextField>(page, form)) {
    const std::string longer = form.*field->text + to_utf8({&typed.code_point, 1});
    if (count_characters(longer) <= field->max_characters) form.*field->text = longer;
  }
  return std::nullopt;
}

Outcome click(Point at, const Page& page, Form& form) {
  for (const Widget& widget : page.widgets) {
    if (!widget.box.contains(at)) continue;
    form.focus = widget.id;
    if (const auto* button = std::get_if<Button>(&widget.control)) return button->command;
    if (const auto* stepper = std::get_if<Stepper>(&widget.control)) {
      return at.x < widget.box.centre().x ? stepper->less : stepper->more;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Command> interact(const InputEvent& event, const Page& page, Form& form) {
  return std::visit(Overloaded{
                        [&](const KeyPressed& pressed) { return press(pressed, page, form); },
                        [&](const TextTyped& typed) { return type(typed, page, form); },
                        [&](const Clicked& clicked) { return click(clicked.at, page, form); },
                        [](const auto&) { return Outcome{}; },
                    },
                    event);
}

bool repeats_in_menus(Key key) {
  return key == Key::backspace || key == Key::tab || key == Key::up || key == Key::down ||
         key == Key::left || key == Key::right;
}

}  // namespace linefall::client::ui
