// The band at the top of the caster view: who plays, the score of the set, and the clock.
#pragma once

#include <string>

#include "client/ui/toolkit/page.hpp"

namespace linefall::client::ui {

void draw_scoreboard(const RoundView& round, const std::string& room_name, Page& page);

}  // namespace linefall::client::ui
