// The row of buttons under a pit, with which the mouse alone can play it. Each shows its key.
#pragma once

#include <string>
#include <vector>

#include "client/ui/match/key_buttons.hpp"
#include "client/ui/toolkit/page.hpp"

namespace linefall::client::ui {

std::vector<WatchControl> camera_controls(const Scene& scene);
std::string pit_button_label(Action action, const Words& words);
// For whoever plays.
void add_pit_buttons(const Scene& scene, Page& page);

}  // namespace linefall::client::ui
