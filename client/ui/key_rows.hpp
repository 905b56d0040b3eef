// The part of the settings screen on which actions are given their keys.
#pragma once

#include <string>

#include "client/ui/page.hpp"

namespace linefall::client::ui {

// A row for each action of `map`, in `area`. Returns a line that says what to do next.
std::string add_key_rows(const Scene& scene, const KeyMap& map, Rect area, Page& page);

}  // namespace linefall::client::ui
