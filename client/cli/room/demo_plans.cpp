#include "client/cli/room/demo_plans.hpp"

#include <random>

#include "client/cli/room/room_setup.hpp"

namespace linefall::client {

DemoPlans demo_plans() {
  const std::string room = "demo";
  // The boards fill from the tenth second, and attacks grow until one is fatal, so the match ends
  // well within a minute. Different pieces and paces make a draw unlikely.
  const v1::RoomSetup setup =
      room_setup_from({.changes = {"sudden_death_seconds=10", "attack_ramp_seconds=10",
                                   "attack_ramp=0.5", "same_pieces=false"},
                       .players = 2});
  const auto bot_at = [&](Thousandths pps) {
    return Plan{.room = room,
                .setup = setup,
                .bot = BotPlan{{.level = 4, .pps = pps}, std::random_device{}()}};
  };
  return {bot_at(3000), bot_at(2700), {.room = room}};
}

}  // namespace linefall::client
