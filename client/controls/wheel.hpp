// Turns a mouse wheel's or a touchpad's movement into notches.
#pragma once

#include <optional>

#include "common/rules/tick.hpp"

namespace linefall::client {

class Wheel {
 public:
  // The movement is in notches. If it completes one, this gives whether that is downward.
  std::optional<bool> turn(float across, float down, Time now);

 private:
  float unused_ = 0;
  Time moved_at_{};
  Time next_notch_at_ = Time::min();
};

}  // namespace linefall::client
