// The row of buttons under a pit, with which the mouse alone can play it. Each shows its key.
#pragma once

#include "client/ui/page.hpp"

namespace linefall::client::ui {

// A spectator gets only those for the camera.
void add_pit_buttons(const Scene& scene, Page& page);

}  // namespace linefall::client::ui
