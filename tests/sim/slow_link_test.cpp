// A slow link alone never costs a player a correction. Time is simulated, so no stall of this
// machine can be the cause of one.
#include "tests/sim/duel.hpp"

namespace linefall::sim {
namespace {

TEST(SlowLink, AMatchNeedsNoCorrectionAtARoundTripOf300Ms) {
  const LinkModel link{.round_trip = 300ms};
  const v1::RoomSetup setup = setup_for(
      2,
      {{"gravity", "0"}, {"gravity_ramp", "0"}, {"piece_ticks", "0"}, {"attack_multiplier", "10"}});
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    SCOPED_TRACE(seed);
    World world(seed);
    SimClient& ann = world.player("ann", setup, link);
    SimClient& bob = world.player("bob", setup, link);
    ann.play_as_bot({.level = 5, .pps = 6 * one_whole, .nodes = 1});
    bob.play_as_bot({.level = 1, .pps = 2 * one_whole});
    world.start({&ann, &bob});
    world.finish({&ann, &bob});

    EXPECT_EQ(outcome_of(ann.matches[0]), outcome_of(bob.matches[0]));
    EXPECT_GT(bob.matches[0].last_round.result->seats(1).tally().received(), 0U);
    EXPECT_EQ(ann.matches[0].corrections, 0);
    EXPECT_EQ(bob.matches[0].corrections, 0);
  }
}

}  // namespace
}  // namespace linefall::sim
