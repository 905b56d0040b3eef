// Plays the game's sounds on a thread of its own, so that they wait for no frame, and no key waits
// for the sound device.
#pragma once

#include <atomic>
#include <future>

#include "client/app/game.hpp"
#include "client/desktop/background_thread.hpp"

namespace linefall::client::app {

class SoundThread {
 public:
  explicit SoundThread(Game& game);
  SoundThread(const SoundThread&) = delete;
  SoundThread& operator=(const SoundThread&) = delete;
  ~SoundThread();

  // Has it listen to the game now, since there has been input.
  void wake() { wakeup_.wake(); }
  // Throws whatever has ended the sound, if anything has.
  void check();

 private:
  void listen(Game& game);

  std::atomic<bool> is_stopping_ = false;
  Wakeup wakeup_;
  std::future<void> listening_;  // Its destructor waits for the thread.
};

}  // namespace linefall::client::app
