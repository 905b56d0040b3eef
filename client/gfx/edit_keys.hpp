// The keys that edit text. Those of Windows, Linux and macOS all work everywhere.
#pragma once

#include <optional>

#include "client/gfx/input_event.hpp"

namespace linefall::client {

struct Modifiers {
  bool shift = false;
  bool ctrl = false;
  bool alt = false;
  bool meta = false;  // Command, or the Windows key.
};

// For a key with its modifiers. A letter is the one printed on the key, wherever that is.
std::optional<EditAsked> edit_for_shortcut(Key key, Modifiers with);
// For one without any but Shift, which has other uses outside a field.
std::optional<EditAsked> edit_for_key(Key key, bool with_shift);

}  // namespace linefall::client
