#include "client/cli/demo_plans.hpp"

#include <random>

#include "client/cli/room_setup.hpp"

namespace linefall::client {

DemoPlans demo_plans() {
  const std::string room = "demo";
  // Sudden death soon sends more rows a second than either bot's pace can clear, so the match
  // ends well within a minute. Different pieces and paces make a draw unlikely.
  const v1::RoomSetup setup = room_setup_from(
      "standard", {"sudden_death_seconds=10", "attack_multiplier=2", "same_pieces=false"}, 2);
  const auto bot_at = [&](Thousandths pps) {
    return Plan{.room = room,
                .bot = BotPlan{setup, {.level = 4, .pps = pps}, std::random_device{}()}};
  };
  return {bot_at(3000), bot_at(2700), {.room = room}};
}

}  // namespace linefall::client
