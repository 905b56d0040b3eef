// Shows one frame of a busy royale in a real window, and prints how often OpenGL was asked to draw.

#include <iostream>

#include "client/desktop/renderer.hpp"
#include "tests/bench/busy_scenes.hpp"

namespace {

int& draw_calls() {
  static int count = 0;
  return count;
}

}  // namespace

// SFML draws with nothing else, and the linker gives it this in place of the driver's.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" void glDrawArrays(unsigned /*mode*/, int /*first*/, int /*count*/) { ++draw_calls(); }

int main() {
  using namespace linefall::client;
  try {
    Window window("Draw calls", ui::stage_size, false);
    Renderer(window).show(ui::page_of(ui::busy_royale_scene()).canvas.list);
    std::cout << draw_calls() << '\n';
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
