#include "client/ui/board/camera.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace linefall::client::ui {
namespace {

constexpr std::chrono::duration<float> glide_time = std::chrono::milliseconds{250};
// Far enough round to show two walls, and high enough to see into the stack.
constexpr Viewpoint side_view{20, 46};
constexpr Viewpoint top_view{0, 90};

// Each goes round the upright: right, front, left, back.
constexpr std::array shift_ring{Action::right, Action::front, Action::left, Action::back};
constexpr std::array tip_ring{Action::cw, Action::turn_front, Action::ccw, Action::turn_back};

}  // namespace

void Camera::orbit(int quarter_turns, Time now) {
  set_off(now);
  quarter_turns_ += quarter_turns;
}

void Camera::toggle_top_view(Time now) {
  set_off(now);
  is_on_top_ = !is_on_top_;
}

void Camera::set_off(Time now) {
  from_ = viewpoint_at(now);
  arrives_at_ = now + std::chrono::duration_cast<Time>(glide_time);
}

Viewpoint Camera::viewpoint_at(Time now) const {
  Viewpoint goal = is_on_top_ ? top_view : side_view;
  goal.yaw += 90 * static_cast<float>(quarter_turns_);
  if (now >= arrives_at_) return goal;
  const float left = (arrives_at_ - now) / glide_time;
  return {std::lerp(goal.yaw, from_.yaw, left * left),
          std::lerp(goal.pitch, from_.pitch, left * left)};
}

Action Camera::in_well(Action action) const {
  for (const auto& ring : {shift_ring, tip_ring}) {
    const auto index = std::ranges::find(ring, action) - ring.begin();
    if (index < std::ssize(ring)) return ring[(index + 4 - side()) % 4];
  }
  return action;
}

Well Camera::as_seen(const Well& well) const {
  Well seen = well;
  if (side() % 2 == 1) std::swap(seen.width, seen.depth);
  return seen;
}

Cell Camera::column_at(int across, int toward, const Well& well) const {
  switch (side()) {
    case 1: return cell_at(toward, 0, well.depth - 1 - across);
    case 2: return cell_at(well.width - 1 - across, 0, well.depth - 1 - toward);
    case 3: return cell_at(well.width - 1 - toward, 0, across);
    default: return cell_at(across, 0, toward);
  }
}

}  // namespace linefall::client::ui
