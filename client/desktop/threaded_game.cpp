#include "client/desktop/threaded_game.hpp"

#include "client/desktop/pacing.hpp"
#include "client/net/socket_transport.hpp"

namespace linefall::client::app {

ThreadedGame::ThreadedGame(Game& game)
    : game_(game), updating_([this](BackgroundThread& thread) {
        for (Time interval{}; thread.sleep_for(interval);) interval = update_interval(frame());
      }) {}

void ThreadedGame::update(const std::vector<InputEvent>& events) {
  for (const InputEvent& event : events) {
    const std::scoped_lock lock(input_mutex_);
    input_.emplace_back(event, steady_now());
  }
  with_game([this](Game& game) { game.update(handle_input()); });
  if (!events.empty()) updating_.wake();
}

ui::Scene ThreadedGame::frame() {
  return with_game([this](Game& game) { return game.frame(handle_input()); });
}

// Gives the time up to which the game may then run. That is read under the same lock as the stamps,
// so whichever thread runs the game has first handed it every earlier key.
Time ThreadedGame::handle_input() {
  std::unique_lock lock(input_mutex_);
  const auto input = std::exchange(input_, {});
  const Time now = steady_now();
  lock.unlock();
  for (const auto& [event, at] : input) game_.handle(event, at);
  return now;
}

}  // namespace linefall::client::app
