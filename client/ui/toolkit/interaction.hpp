// What a key or a click does on a page.
#pragma once

#include <optional>

#include "client/gfx/input_event.hpp"
#include "client/ui/toolkit/page.hpp"

namespace linefall::client::ui {

// Moves the focus and edits text in `form`, and returns the command of any widget that was used.
std::optional<Command> interact(const InputEvent& event, const Page& page, Form& form);

// Holding it down may repeat it. Holding Enter or Esc must not run through screen after screen.
bool repeats_in_menus(Key key);

}  // namespace linefall::client::ui
