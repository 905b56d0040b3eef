// The page's clock, performance.now(), which also stamps its events.
#pragma once

#include "common/rules/tick.hpp"

namespace linefall::client::web {

inline Time time_from_ms(double ms) {
  return std::chrono::round<Time>(std::chrono::duration<double, std::milli>(ms));
}

}  // namespace linefall::client::web
