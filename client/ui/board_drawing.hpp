// Draws one seat of a round: its well, and as much around it as its place has room for.
#pragma once

#include "client/ui/canvas.hpp"
#include "client/ui/match_layout.hpp"
#include "client/ui/scene.hpp"

namespace linefall::client::ui {

void draw_board(const Scene& scene, int seat, const BoardPlace& place, Canvas& canvas);

}  // namespace linefall::client::ui
