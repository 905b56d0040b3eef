// Shares a Game between the desktop's threads, and gives it the time. A thread of its own keeps the
// connection and the sound going while the others are held up, as by a dragged window.
#pragma once

#include <functional>
#include <mutex>
#include <utility>
#include <vector>

#include "client/app/game.hpp"
#include "client/desktop/background_thread.hpp"

namespace linefall::client::app {

// Any thread may call.
class ThreadedGame {
 public:
  explicit ThreadedGame(Game& game);

  // Stamps the events with the time, before waiting for any other thread, and acts on them.
  void update(const std::vector<InputEvent>& events);
  ui::Scene frame();
  // Throws whatever has ended its thread, if anything has.
  void check() { updating_.check(); }

  auto with_game(auto use) {
    const std::scoped_lock lock(game_mutex_);
    return std::invoke(use, game_);
  }

 private:
  Time handle_input();

  std::mutex game_mutex_;
  Game& game_;
  std::mutex input_mutex_;
  std::vector<std::pair<InputEvent, Time>> input_;
  BackgroundThread updating_;
};

}  // namespace linefall::client::app
