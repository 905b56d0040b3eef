// Version 1 of the settings named a key by what it types. Later ones name its position.
#pragma once

#include "client/controls/keyboard_layout.hpp"
#include "client/preferences/key_map.hpp"

namespace linefall::client {

// Moves each binding of `map` to the key that worked it under `layout`. One that no key worked
// stays where it is, or takes a free key if another has moved there. The default keys are meant as
// positions, so a table of those stays, and gains each old key that is free.
void migrate_to_positions(const KeyMap& map, const KeyboardLayout& layout, Handling& handling);

}  // namespace linefall::client
