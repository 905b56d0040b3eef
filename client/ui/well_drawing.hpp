// Draws a flat well and all that is in it: grid, frame, stack, flash, ghost and falling piece.
#pragma once

#include "client/ui/canvas.hpp"
#include "client/ui/match_layout.hpp"
#include "common/view/board_view.hpp"

namespace linefall::client::ui {

void draw_well(const BoardView& board, Tick tick, const WellPlace& place, Canvas& canvas);

// One cell of a piece or of the stack.
void draw_block(const Rect& box, Colour colour, DrawList& list);

}  // namespace linefall::client::ui
