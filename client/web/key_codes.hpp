// The game's keys by KeyboardEvent.code, which names a place on the keyboard whatever its layout.
#pragma once

#include <optional>
#include <string_view>

#include "client/controls/key.hpp"

namespace linefall::client::web {

std::optional<Key> key_at(std::string_view code);

}  // namespace linefall::client::web
