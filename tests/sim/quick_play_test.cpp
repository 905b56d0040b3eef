// Where quick play seats people, and warming up there.
#include "common/wire/limits.hpp"
#include "tests/sim/duel.hpp"

namespace linefall::sim {
namespace {

SimClient& passer_by(World& world, const std::string& name) {
  SimClient& client = world.connect(name);
  EXPECT_EQ(world.refusal_of(client, requests::quick_play()), accepted);
  return client;
}

TEST(QuickPlayRooms, AreOnlyThoseThatOptInAndThatOneMoreWouldStart) {
  for (const int needed : {2, 8}) {
    for (const bool opts_in : {false, true}) {
      World world;
      v1::RoomSetup setup = setup_for(needed);
      setup.set_quick_play(opts_in);
      world.player("host", setup);
      EXPECT_EQ(passer_by(world, "ann").room().name(), opts_in && needed == 2 ? "r" : "Quick play");
    }
  }
}

TEST(QuickPlayRooms, DoNotKeepAReadyPlayerBesideAnIdleOne) {
  World world;
  SimClient& idle = passer_by(world, "idle");
  world.refusal_of(idle, requests::set_ready(false));
  SimClient& ann = passer_by(world, "ann");
  EXPECT_FALSE(ann.room().can_warm_up());
  world.run_for(ready_timeout + 1s);
  EXPECT_EQ(idle.me().role(), v1::ROLE_SPECTATOR);
  EXPECT_TRUE(ann.room().can_warm_up());
  EXPECT_EQ(world.refusal_of(ann, requests::add_bot(1)), accepted) << "though she is not the host";
}

TEST(QuickPlayRooms, AreAnotherForThoseWhomAKickKeepsOut) {
  World world;
  SimClient& host = passer_by(world, "host");
  SimClient& eve = world.connect("eve");
  world.refusal_of(eve, requests::join_room("Quick play", v1::ROLE_SPECTATOR));
  world.refusal_of(host, requests::kick(eve.me().id()));
  EXPECT_EQ(passer_by(world, "neighbour").room().name(), "Quick play 2");
}

TEST(QuickPlayRooms, AreNotThoseWhosePlayersHaveAllDropped) {
  World world;
  passer_by(world, "ann").socket().reset();
  world.run_for(1s);
  EXPECT_TRUE(passer_by(world, "bob").room().can_warm_up());
}

TEST(QuickPlayRooms, LeadAKeyBackToItsHeldSeat) {
  World world;
  SimClient& ann = world.connect("ann", {}, "key");
  world.refusal_of(ann, requests::quick_play());
  passer_by(world, "bob");
  v1::RoomSetup setup;
  setup.set_quick_play(true);
  world.player("someone who waits", setup);
  ann.socket().reset();
  world.run_for(1s);
  SimClient& again = world.connect("ann", {}, "key");
  world.refusal_of(again, requests::quick_play());
  EXPECT_EQ(again.round().own_seat, 0);
}

TEST(WarmingUp, GivesWayToARealMatchAsSoonAsSomeoneComes) {
  for (const int bots : {1, 7}) {
    World world;
    SimClient& ann = passer_by(world, "ann");
    ann.ask(requests::add_bot(1, 0, bots));
    world.run_until([&] { return ann.has_reached(5 * ticks_per_second); });
    SimClient& bob = passer_by(world, "bob");
    EXPECT_EQ(bob.room().name(), ann.room().name());
    EXPECT_EQ(bob.room().members_size(), 2);
    EXPECT_EQ(bob.round().seats.size(), 2);
    EXPECT_EQ(bob.round().match_id, ann.round().match_id);
    EXPECT_THAT(bob.matches, IsEmpty());
    EXPECT_THAT(world.record_store().records, IsEmpty());
    ann.matches.clear();  // It has no record to be compared with.
  }
}

}  // namespace
}  // namespace linefall::sim
