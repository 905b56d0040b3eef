#include "client/controls/wheel.hpp"

#include <cmath>

namespace linefall::client {
namespace {

constexpr Time longest_pause_in_gesture = std::chrono::milliseconds{500};
// A flick on a touchpad sends dozens of notches' worth.
constexpr Time smooth_notch_interval = std::chrono::milliseconds{150};

}  // namespace

std::optional<bool> Wheel::turn(float across, float down, Time now) {
  if (!(std::abs(down) > std::abs(across))) return std::nullopt;
  const bool is_down = down > 0;
  if (now - moved_at_ > longest_pause_in_gesture || (unused_ > 0) != is_down) unused_ = 0;
  moved_at_ = now;
  unused_ += down;
  // Only a wheel that clicks moves by whole notches, and each of those is meant.
  const bool is_click = std::trunc(down) == down;
  if (std::abs(unused_) < 1 || (!is_click && now < next_notch_at_)) return std::nullopt;
  unused_ = 0;
  next_notch_at_ = now + smooth_notch_interval;
  return is_down;
}

}  // namespace linefall::client
