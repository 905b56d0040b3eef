// A room's chat: a panel between matches, and a field above the boards during one.
#pragma once

#include "client/ui/toolkit/page.hpp"

namespace linefall::client::ui {

// On a server, a character that is no shortcut starts a line.
void add_chat_panel(const Scene& scene, Rect box, Page& page);

// Takes the keys from the board until the line is sent or dropped.
void add_match_chat_field(const Scene& scene, const Rect& box, Page& page);

}  // namespace linefall::client::ui
