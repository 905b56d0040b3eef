// linefall: the desktop client. This thread reads input; drawing, sound and the network each have
// another.

#include <iostream>
#include <thread>

#include "client/app/drawing_thread.hpp"
#include "client/app/game.hpp"
#include "client/app/options.hpp"
#include "client/app/sound_thread.hpp"
#include "client/platform/window.hpp"
#include "common/text/text.hpp"

namespace linefall::client::app {
namespace {

// SFML's events carry no time, so a key's time is only as good as the polling is frequent.
constexpr Time poll_interval = std::chrono::milliseconds{1};

void play(const Options& options) {
  Window window("Linefall", options.window_size);
  Game game(options, window.size());
  DrawingThread drawing(window, game);
  SoundThread sounding(game);
  while (!game.has_quit()) {
    while (const auto event = window.poll()) game.handle(*event, steady_now());
    game.update(steady_now());
    drawing.check();
    sounding.check();
    std::this_thread::sleep_for(poll_interval);
  }
}

}  // namespace
}  // namespace linefall::client::app

int main(int argc, char** argv) {
  using namespace linefall::client::app;
  try {
    const auto parsed = parse_options(argc, argv);
    if (const auto* status = std::get_if<ExitStatus>(&parsed)) return status->value;
    play(std::get<Options>(parsed));
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "linefall: " << linefall::printable(error.what()) << '\n';
    return 1;
  }
}
