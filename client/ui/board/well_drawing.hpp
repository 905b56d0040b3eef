// Draws a flat well and all that is in it: grid, frame, stack, flash, ghost and falling piece.
#pragma once

#include "client/core/round/round_view.hpp"
#include "client/ui/match/match_layout.hpp"
#include "client/ui/toolkit/canvas.hpp"

namespace linefall::client::ui {

// The team's, if any. It reddens as the stack and the waiting garbage near the top.
Colour frame_colour_of(const SeatView& seat, const Theme& theme);

void draw_well(const SeatView& seat, const WellPlace& place, Canvas& canvas);

// How far what is out of play has faded.
inline constexpr float dimmed = 0.7F;

// One cell of a piece or of the stack. At a `fade` of 1 it has the colour of the well.
void draw_block(const Rect& box, Paint paint, float fade, Canvas& canvas);

}  // namespace linefall::client::ui
