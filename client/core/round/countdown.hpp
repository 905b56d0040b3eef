// The number that is shown, and heard to change, before a round starts.
#pragma once

#include "common/rules/tick.hpp"

namespace linefall::client {

constexpr int seconds_to_start(Tick tick) {
  return (ticks_per_second - 1 - tick) / ticks_per_second;
}

}  // namespace linefall::client
