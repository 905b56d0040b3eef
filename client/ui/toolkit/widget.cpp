#include "client/ui/toolkit/widget.hpp"

#include "client/ui/toolkit/text_field.hpp"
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

// With no room for its key.
void draw_compact_button(const Button& button, const WidgetLook& look, Canvas& canvas) {
  const Theme& theme = canvas.theme;
  const Stage& stage = canvas.stage;
  const Colour fill = button.is_primary ? mix(theme.panel, theme.accent, 0.14F) : theme.panel;
  draw_plate(look, fill, button.is_primary ? theme.accent : edge_of(look, theme), canvas);
  canvas.text(look.box.inset(stage.px(3), 0), button.label,
              {.size = look.box.width < stage.px(96) ? small_text : body_text,
               .colour = button.is_primary ? theme.accent : theme.text,
               .weight = Weight::bold,
               .align = Align::centre,
               .wraps = true});
}

void draw_button(const Button& button, const WidgetLook& look, Canvas& canvas) {
  if (canvas.stage.is_compact()) {
    draw_compact_button(button, look, canvas);
    return;
  }
  const Theme& theme = canvas.theme;
  // Solid only while Enter would press it, so that there is never a doubt about what Enter does.
  const bool is_solid = button.is_primary && look.has_focus;
  Rect row = draw_plate(look, is_solid ? theme.accent : theme.panel, edge_of(look, theme), canvas);

  const Colour resting_ink = button.is_primary ? theme.accent : theme.text;
  const Colour ink = is_solid ? theme.backdrop : resting_ink;
  if (const std::optional<Key> key = look.has_focus ? Key::enter : button.shortcut) {
    canvas.key_cap(row, canvas.keyboard.label_of(*key), is_solid ? ink : theme.quiet);
  }
  canvas.text(row, button.label, {.size = body_text, .colour = ink, .weight = Weight::bold});
}

void draw_text_field(const Widget& widget, const WidgetLook& look, const Form& form,
                     Canvas& canvas) {
  draw_plate(look, canvas.theme.backdrop, edge_of(look, canvas.theme), canvas);
  draw_field_text(widget, look.has_focus, form, canvas);
}

void draw_stepper(const Stepper& stepper, const WidgetLook& look, const Form& form,
                  Canvas& canvas) {
  if (look.has_focus && !form.typed_number.empty()) {
    draw_text_field({"typed_number", look.box, TextField{&Form::typed_number}}, look, form, canvas);
    return;
  }
  const Theme& theme = canvas.theme;
  Rect row = draw_plate(look, theme.panel, edge_of(look, theme), canvas);
  const bool wraps = canvas.stage.is_compact();
  if (wraps) row = look.box.inset(canvas.stage.px(6), 0);
  const auto style = [wraps](Colour colour) {
    return TextStyle{.size = body_text, .colour = colour, .align = Align::centre, .wraps = wraps};
  };
  const int arrow = canvas.stage.px(16);
  canvas.text(row.cut_left(arrow), "←", style(stepper.less ? theme.quiet : theme.line));
  canvas.text(row.cut_right(arrow), "→", style(stepper.more ? theme.quiet : theme.line));
  canvas.text(row, stepper.value, style(theme.text));
}

void draw_hotspot(const WidgetLook& look, Canvas& canvas) {
  if (look.is_hovered) canvas.list.fill(look.box, faded(canvas.theme.text, 0.08F));
  if (look.has_focus) canvas.list.outline(look.box, canvas.stage.px(2), canvas.theme.accent);
}

}  // namespace

void draw_widget(const Widget& widget, bool has_focus, const Form& form, Canvas& canvas) {
  // With touch, the focus matters only for typing.
  if (form.uses_touch && !std::holds_alternative<TextField>(widget.control)) has_focus = false;
  const WidgetLook look{widget.box, has_focus, form.pointer && widget.box.contains(*form.pointer)};
  std::visit(Overloaded{
                 [&](const Button& button) { draw_button(button, look, canvas); },
                 [&](const TextField&) { draw_text_field(widget, look, form, canvas); },
                 [&](const Stepper& stepper) { draw_stepper(stepper, look, form, canvas); },
                 [&](const Hotspot&) { draw_hotspot(look, canvas); },
                 [&](const Slider&) { draw_hotspot(look, canvas); },
             },
             widget.control);
}

}  // namespace linefall::client::ui
