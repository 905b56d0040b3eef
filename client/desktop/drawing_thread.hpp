// The body of the thread that draws, so that a slow frame never delays a key.
#pragma once

#include "client/desktop/threaded_game.hpp"
#include "client/desktop/window.hpp"

namespace linefall::client::app {

void draw_frames(Window& window, ThreadedGame& game, BackgroundThread& thread);

}  // namespace linefall::client::app
