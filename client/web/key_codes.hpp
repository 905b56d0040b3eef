// The game's keys by KeyboardEvent.code, which names a place on the keyboard whatever its layout.
#pragma once

#include <optional>
#include <string_view>

#include "client/controls/keyboard_layout.hpp"

namespace linefall::client::web {

std::optional<Key> key_at(std::string_view code);

// From a line for each key: its code, a space and what it types.
KeyboardLayout layout_from(std::string_view listing);

}  // namespace linefall::client::web
