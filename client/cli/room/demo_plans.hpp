// The plans of the two bots and the spectator of `linefall-cli demo`.
#pragma once

#include "client/cli/room/room_client.hpp"

namespace linefall::client {

struct DemoPlans {
  Plan first_bot;
  Plan second_bot;
  Plan spectator;
};

DemoPlans demo_plans();

}  // namespace linefall::client
