#include "client/desktop/drawing_thread.hpp"

#include <thread>
#include <utility>

#include "client/desktop/pacing.hpp"
#include "client/desktop/renderer.hpp"
#include "client/net/socket_transport.hpp"
#include "client/ui/toolkit/page.hpp"

namespace linefall::client::app {
namespace {

// SFML does not tell when a window has been uncovered, so even a still frame is shown again.
constexpr Time repaint_interval = std::chrono::seconds{1};

}  // namespace

void draw_frames(Window& window, ThreadedGame& game, BackgroundThread& thread) {
  Renderer renderer(window);
  DrawList shown;
  Time shown_at{};
  Time next_frame_at{};
  for (Time due{}; thread.sleep_for(due - steady_now());) {
    const ui::Scene scene = game.frame();
    const Time now = scene.now;
    DrawList frame = ui::page_of(scene).canvas.list;
    if (frame != shown || now - shown_at >= repaint_interval) {
      renderer.set_vsync(scene.form.preferences.frame_limit == 0);
      renderer.show(frame);
      shown = std::move(frame);
      shown_at = now;
      // The wait comes before the next scene is taken, so that it makes no frame stale.
      next_frame_at = next_frame_time(next_frame_at, now, scene.form.preferences.frame_limit);
      std::this_thread::sleep_for(next_frame_at - steady_now());
    }
    due = now + redraw_interval(scene);
  }
}

}  // namespace linefall::client::app
