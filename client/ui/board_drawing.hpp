// Draws one seat of a round: its well, and as much around it as its place has room for.
#pragma once

#include "client/core/round_view.hpp"
#include "client/ui/canvas.hpp"
#include "client/ui/match_layout.hpp"

namespace linefall::client::ui {

void draw_board(const RoundView& round, int seat, const BoardPlace& place, Canvas& canvas);

}  // namespace linefall::client::ui
