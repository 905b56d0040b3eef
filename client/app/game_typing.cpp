// The part of Game that serves text fields: it counts clicks, and tells input methods where typing
// goes.
#include <cmath>

#include "client/app/game.hpp"
#include "client/ui/toolkit/text_field.hpp"

namespace linefall::client::app {
namespace {

constexpr Time double_click_time = std::chrono::milliseconds{400};
constexpr float double_click_pixels = 4;
// Without input, a field comes or goes only by the server's doing.
constexpr Time text_target_lifetime = std::chrono::milliseconds{100};

}  // namespace

Clicked Game::count_click(Point at, Time now) {
  const Point moved = at - last_click_.at;
  const bool follows = last_click_at_ > now - double_click_time &&
                       std::hypot(moved.x, moved.y) <= double_click_pixels * scene_.pixel_ratio;
  last_click_at_ = now;
  last_click_ = {at, follows ? last_click_.count + 1 : 1,
                 controller_.is_down(Key::left_shift) || controller_.is_down(Key::right_shift)};
  return last_click_;
}

std::optional<ui::TextTarget> Game::text_target(Time now) {
  if (is_playing()) return std::nullopt;
  if (now >= text_target_due_) {
    const ui::Scene scene = current_scene(now);
    text_target_ = ui::text_target(ui::page_of(scene), scene.form);
    text_target_due_ = now + text_target_lifetime;
  }
  return text_target_;
}

}  // namespace linefall::client::app
