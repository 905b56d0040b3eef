// The view for a stream. It shows the match, and then its result, with nothing of the interface.
// An overlay is the same on a transparent backdrop, and takes no input.
#pragma once

#include "client/ui/toolkit/page.hpp"

namespace linefall::client::ui {

// Further from every theme's colours than green or blue is.
inline constexpr Colour key_colour = rgb(0xFF00FF);

// Only a spectator can: anyone else may be dealt a board at any moment.
bool can_cast(const Connection& connection);
bool is_casting(const Scene& scene);
EditForm start_casting(const Scene& scene);

void build_caster(const Scene& scene, Page& page);

}  // namespace linefall::client::ui
