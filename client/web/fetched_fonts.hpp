// The fallback fonts of a page, each of which is fetched when a character first needs it.
#pragma once

#include <string>

#include "client/gfx/font_files.hpp"

namespace linefall::client::web {

// Once for each. `fallback_font` gives it from then on.
void keep_fetched_font(Fallback which, std::string file);

}  // namespace linefall::client::web
