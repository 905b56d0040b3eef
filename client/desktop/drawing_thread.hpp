// Draws the game on a thread of its own, so that a slow frame never delays a key.
#pragma once

#include <atomic>
#include <future>

#include "client/app/game.hpp"
#include "client/desktop/background_thread.hpp"
#include "client/desktop/window.hpp"

namespace linefall::client::app {

class DrawingThread {
 public:
  DrawingThread(Window& window, Game& game);
  DrawingThread(const DrawingThread&) = delete;
  DrawingThread& operator=(const DrawingThread&) = delete;
  ~DrawingThread();

  // Has it look at the game now, since there has been input.
  void wake() { wakeup_.wake(); }
  // Throws whatever has ended the drawing, if anything has.
  void check();

 private:
  void draw(Window& window, Game& game);

  std::atomic<bool> is_stopping_ = false;
  Wakeup wakeup_;
  std::future<void> drawing_;  // Its destructor waits for the thread.
};

}  // namespace linefall::client::app
