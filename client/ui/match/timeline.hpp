// A replay's timeline: the time, the chosen board's attacks over the round, and the speed.
#pragma once

#include "client/ui/toolkit/page.hpp"

namespace linefall::client::ui {

// `row` is in units of the stage.
void add_timeline(const ReplayScene& replay, Rect row, Page& page);

}  // namespace linefall::client::ui
