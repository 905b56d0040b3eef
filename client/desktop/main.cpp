// linefall: the desktop client. This thread reads input; drawing, sound and the network each have
// another.

#include <iostream>
#include <thread>

#include "client/app/game.hpp"
#include "client/app/options.hpp"
#include "client/desktop/drawing_thread.hpp"
#include "client/desktop/pacing.hpp"
#include "client/desktop/sound_thread.hpp"
#include "client/desktop/window.hpp"
#include "client/ui/toolkit/canvas.hpp"
#include "common/text/text.hpp"

namespace linefall::client::app {
namespace {

// False if there was none.
bool pass_input(Window& window, Game& game) {
  const auto events = window.take_events(game.is_playing() ? Editing::off : Editing::on);
  for (const InputEvent& event : events) game.handle(event, steady_now());
  game.update(steady_now());
  if (const auto text = game.take_copied()) put_on_clipboard(*text);
  return !events.empty();
}

// Returns, with the drawing stopped, when the player quits or the window has to be remade.
void play_in(Window& window, Game& game, SoundThread& sounding) {
  pass_input(window, game);  // Its size, before anything is drawn.
  DrawingThread drawing(window, game);
  Time input_at = steady_now();
  while (!game.has_quit() && game.wants_fullscreen() == window.is_fullscreen()) {
    std::this_thread::sleep_for(poll_interval(game.is_playing(), steady_now() - input_at));
    if (pass_input(window, game)) {
      input_at = steady_now();
      drawing.wake();
      sounding.wake();
    }
    drawing.check();
    sounding.check();
  }
}

void play(const Options& options) {
  Game game(options, ui::stage_size);
  Window window("Linefall", options.window_size, game.wants_fullscreen());
  SoundThread sounding(game);
  while (true) {
    play_in(window, game, sounding);
    if (game.has_quit()) return;
    window.toggle_fullscreen();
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
