// A small picture of a flat position: its stack, with the hold and the queue beside it.
#pragma once

#include "client/ui/toolkit/canvas.hpp"
#include "common/rules/board_state.hpp"

namespace linefall::client::ui {

// `area` is in units of the stage.
void draw_position_preview(const BoardState& position, const Rect& area, Canvas& canvas);

}  // namespace linefall::client::ui
