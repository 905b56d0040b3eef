// Draws a pit in perspective: walls, stack, flash, ghost and falling piece.
#pragma once

#include "client/core/round/round_view.hpp"
#include "client/ui/board/camera.hpp"
#include "client/ui/toolkit/canvas.hpp"

namespace linefall::client::ui {

void draw_pit(const SeatView& seat, Viewpoint viewpoint, const Rect& box, Canvas& canvas);

// For the hold and the previews.
void draw_polycube(const Cells& cells, Colour colour, Viewpoint viewpoint, const Rect& box,
                   Canvas& canvas);

}  // namespace linefall::client::ui
