// The mark before the name of a guest or an admin, or before the server's words. It is a filled
// plate, so that no name or line of chat can imitate it.
#pragma once

#include <cstdint>

#include "client/core/round/round_view.hpp"
#include "client/ui/toolkit/canvas.hpp"

namespace linefall::client::ui {

enum class NameMark : std::uint8_t { none, guest, admin, server };

NameMark name_mark(bool is_guest, bool is_admin);
inline NameMark name_mark(const SeatView& seat) {
  return name_mark(seat.player.guest(), seat.is_admin);
}

// Draws it at the left of `row`, as only its initial if that is narrow, and returns the room that
// is left. Both are in pixels.
Rect draw_name_mark(NameMark mark, Rect row, Canvas& canvas);

}  // namespace linefall::client::ui
