// The lines of a room's chat, and scrolling back through them.
#pragma once

#include "client/ui/toolkit/page.hpp"

namespace linefall::client::ui {

// Fills the chat's panel, from the bottom up.
void add_chat_history(const Scene& scene, const Rect& panel, Page& page);

// The last two lines, if they are fresh or the player is answering, or else the scene's problem.
// While answering they scroll back. False if it leaves `box` empty.
bool add_recent_chat(const Scene& scene, Rect box, Page& page);

}  // namespace linefall::client::ui
