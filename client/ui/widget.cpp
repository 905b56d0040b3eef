#include "client/ui/widget.hpp"

#include "common/rules/overloaded.hpp"

namespace linefall::client::ui {
namespace {

struct WidgetLook {
  Rect box;
  bool has_focus = false;
  bool is_hovered = false;
};

// Returns the room inside.
Rect draw_plate(const WidgetLook& look, Colour fill, Colour edge, Canvas& canvas) {
  const Stage& stage = canvas.stage;
  canvas.list.fill(look.box, look.is_hovered ? mix(fill, canvas.theme.text, 0.08F) : fill);
  canvas.list.outline(look.box, stage.px(look.has_focus ? 2 : 1), edge);
  return look.box.inset(stage.px(12), 0);
}

Colour edge_of(const WidgetLook& look, const Theme& theme) {
  return look.has_focus ? theme.accent : theme.line;
}

void draw_button(const Button& button, const WidgetLook& look, Canvas& canvas) {
  const Theme& theme = canvas.theme;
  // Solid only while Enter would press it, so that there is never a doubt about what Enter does.
  const bool is_solid = button.is_primary && look.has_focus;
  Rect row = draw_plate(look, is_solid ? theme.accent : theme.panel, edge_of(look, theme), canvas);

  const Colour resting_ink = button.is_primary ? theme.accent : theme.text;
  const Colour ink = is_solid ? theme.backdrop : resting_ink;
  if (const std::optional<Key> key = look.has_focus ? Key::enter : button.shortcut) {
    canvas.key_cap(row, legend_of(*key), is_solid ? ink : theme.quiet);
  }
  canvas.text(row, button.label, {.size = body_text, .colour = ink, .weight = Weight::bold});
}

void draw_text_field(const TextField& field, const WidgetLook& look, const Form& form,
                     Canvas& canvas) {
  const Theme& theme = canvas.theme;
  const Rect row = draw_plate(look, theme.backdrop, edge_of(look, theme), canvas);
  const std::string& text = form.*field.text;
  if (text.empty() && !look.has_focus) {
    canvas.text(row, field.placeholder, {.size = body_text, .colour = theme.quiet});
  } else {
    canvas.text(row, text, {.size = body_text, .colour = theme.text, .has_caret = look.has_focus});
  }
}

void draw_stepper(const Stepper& stepper, const WidgetLook& look, Canvas& canvas) {
  const Theme& theme = canvas.theme;
  Rect row = draw_plate(look, theme.panel, edge_of(look, theme), canvas);
  const auto style = [](Colour colour) {
    return TextStyle{.size = body_text, .colour = colour, .align = Align::centre};
  };
  const int arrow = canvas.stage.px(16);
  canvas.text(row.cut_left(arrow), "←", style(stepper.less ? theme.quiet : theme.line));
  canvas.text(row.cut_right(arrow), "→", style(stepper.more ? theme.quiet : theme.line));
  canvas.text(row, stepper.value, style(theme.text));
}

}  // namespace

void draw_widget(const Widget& widget, bool has_focus, const Form& form, Canvas& canvas) {
  const WidgetLook look{widget.box, has_focus, form.pointer && widget.box.contains(*form.pointer)};
  std::visit(Overloaded{
                 [&](const Button& button) { draw_button(button, look, canvas); },
                 [&](const TextField& field) { draw_text_field(field, look, form, canvas); },
                 [&](const Stepper& stepper) { draw_stepper(stepper, look, canvas); },
             },
             widget.control);
}

}  // namespace linefall::client::ui
