// A room's members: their table, and the controls for whichever one is chosen in it.
#pragma once

#include "client/ui/toolkit/page.hpp"

namespace linefall::client::ui {

void add_member_table(const Scene& scene, const Rect& area, Page& page);
// For the host: team, handicap, handing over and kicking.
void add_member_controls(const Scene& scene, const v1::Member& member, Rect column, Page& page);

Stepper team_stepper(const Words& words, const v1::Member& member);

}  // namespace linefall::client::ui
