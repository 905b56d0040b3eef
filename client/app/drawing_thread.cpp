#include "client/app/drawing_thread.hpp"

#include <thread>
#include <utility>

#include "client/platform/renderer.hpp"
#include "client/ui/page.hpp"

namespace linefall::client::app {
namespace {

// The limit where the driver does not wait for the screen, or the frame has not changed.
constexpr Time frame_interval_in_match = std::chrono::milliseconds{4};
constexpr Time frame_interval_in_menus = std::chrono::milliseconds{16};
// SFML does not tell when a window has been uncovered, so even a still frame is shown again.
constexpr Time repaint_interval = std::chrono::milliseconds{500};

}  // namespace

DrawingThread::DrawingThread(Window& window, Game& game)
    : drawing_(std::async(std::launch::async, [this, &window, &game] { draw(window, game); })) {}

void DrawingThread::check() {
  if (drawing_.wait_for(Time::zero()) == std::future_status::ready) drawing_.get();
}

void DrawingThread::draw(Window& window, Game& game) const {
  Renderer renderer(window);
  DrawList shown;
  Time shown_at{};
  while (!is_stopping_) {
    const Time now = steady_now();
    const ui::Scene scene = game.scene(now);
    DrawList frame = ui::page_of(scene).canvas.list;
    if (frame != shown || now - shown_at >= repaint_interval) {
      renderer.show(frame);
      shown = std::move(frame);
      shown_at = now;
    }
    const bool is_match = ui::screen_of(scene) == ui::Screen::match;
    const Time next = now + (is_match ? frame_interval_in_match : frame_interval_in_menus);
    std::this_thread::sleep_for(next - steady_now());
  }
}

}  // namespace linefall::client::app
