// A text field: how it shows its text, caret and selection, and what input does to them.
#pragma once

#include <optional>

#include "client/gfx/input_event.hpp"
#include "client/ui/model/text_target.hpp"
#include "client/ui/toolkit/page.hpp"

namespace linefall::client::ui {

// In each of these, the widget is a TextField.

// The Form's, unless that is of another field, or something else has changed the text.
FieldState state_of(const Widget& widget, const Form& form);

// All but its plate.
void draw_field_text(const Widget& widget, bool has_focus, const Form& form, Canvas& canvas);

// For text, an edit, a click or a drag. The command is to copy, or a refusal.
std::optional<Command> use_field(const InputEvent& event, const Widget& widget,
                                 const Canvas& canvas, Form& form);

// Nothing while letters are shortcuts.
std::optional<TextTarget> text_target(const Page& page, const Form& form);

}  // namespace linefall::client::ui
