// Draws a QR code.
#pragma once

#include <string>

#include "client/gfx/draw_list.hpp"

namespace linefall::client::ui {

// Black on white with its margin, in whole pixels, as large as fits in the middle of `box`. False,
// with nothing drawn, if the text is too long for that.
bool draw_qr_code(const std::string& text, const Rect& box, DrawList& list);

}  // namespace linefall::client::ui
