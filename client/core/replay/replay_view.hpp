// A recorded round, as the value that every screen and terminal already knows how to draw.
#pragma once

#include "client/core/round/round_view.hpp"
#include "linefall/v1/replay.pb.h"

namespace linefall::client {

// With its seats and the score before it, but with empty boards. `round` counts from 0.
RoundView opening_of(const v1::Replay& replay, int round);

}  // namespace linefall::client
