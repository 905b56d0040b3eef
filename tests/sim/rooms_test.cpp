// Making, finding, joining and leaving rooms.
#include "common/wire/limits.hpp"
#include "tests/sim/duel.hpp"

namespace linefall::sim {
namespace {

std::vector<std::string> names_in(const SimClient& client) {
  std::vector<std::string> names;
  for (const v1::Member& member : client.room().members()) names.push_back(member.name());
  return names;
}

TEST(Rooms, RunSideBySideAndAreListed) {
  World world;
  std::vector<SimClient*> hosts;
  for (int number = 0; number < 20; ++number) {
    SimClient& host = *hosts.emplace_back(&world.connect("host"));
    host.ask(requests::create_room("room " + std::to_string(number),
                                   setup_for(2, {{"flash_ticks", "5"}}, "classic")));
    host.ask(requests::add_bot(1));
    host.session().set_driver(stacking_up());
  }
  world.start(hosts);
  hosts[0]->ask(requests::list_rooms());
  world.finish(hosts);
  const v1::RoomList& list = hosts[0]->room_lists.at(0);
  ASSERT_EQ(list.rooms_size(), 20);
  EXPECT_EQ(list.rooms(0).name(), "room 0");
  EXPECT_EQ(list.rooms(0).preset(), "classic");
  EXPECT_EQ(list.rooms(0).players(), 2U);
  EXPECT_TRUE(list.rooms(0).playing() && list.rooms(0).custom_rules());
}

TEST(Rooms, BeyondOneListAreInTheNext) {
  World world;
  for (int number = 1000; number <= 1000 + max_listed_rooms; ++number) {
    world.connect("host").ask(requests::create_room(std::to_string(number), {}));
  }
  SimClient& ann = world.connect("ann", {100ms});
  v1::ClientMessage request = requests::list_rooms();
  world.refusal_of(ann, request);
  ASSERT_TRUE(ann.room_lists.at(0).has_more());
  request.mutable_list_rooms()->set_after(ann.room_lists[0].rooms().rbegin()->name());
  world.refusal_of(ann, request);
  EXPECT_EQ(ann.room_lists.at(1).rooms_size(), 1);
  EXPECT_FALSE(ann.room_lists[1].has_more());
}

TEST(Rooms, AreFoundInAnyLetterCaseAndNotMadeTwice) {
  World world;
  SimClient& ann = world.connect("ann");
  SimClient& bob = world.connect("bob");
  EXPECT_EQ(world.refusal_of(bob, requests::join_room("Café", v1::ROLE_PLAYER)),
            v1::ERROR_CODE_NO_SUCH_ROOM);
  EXPECT_EQ(world.refusal_of(ann, requests::create_room("Café", {})), accepted);
  EXPECT_EQ(world.refusal_of(bob, requests::create_room("CAFÉ", {})), v1::ERROR_CODE_ROOM_EXISTS);
  EXPECT_EQ(world.refusal_of(bob, requests::join_room(" cafe\u0301 ", v1::ROLE_PLAYER)), accepted);
  EXPECT_EQ(bob.room().name(), "Café");
}

TEST(Rooms, WithABadSettingAreRefusedWithItsNameAndRangeAndNotMade) {
  World world;
  SimClient& ann = world.connect("ann");
  EXPECT_EQ(
      world.refusal_of(ann, requests::create_room("r", setup_for(2, {{"flash_ticks", "121"}}))),
      v1::ERROR_CODE_INVALID);
  EXPECT_THAT(ann.errors[0].message(), HasSubstr("flash_ticks must be 0 to 120"));
  EXPECT_EQ(world.refusal_of(ann, requests::create_room("r", setup_for(100))),
            v1::ERROR_CODE_INVALID);
  EXPECT_EQ(world.refusal_of(ann, requests::create_room("r", setup_for(2, {}, "nope"))),
            v1::ERROR_CODE_INVALID);
  EXPECT_EQ(world.room_count(), 0);
}

TEST(Rooms, AreRemovedWhenOnlyBotsAreLeft) {
  World world;
  SimClient& ann = world.player("ann", setup_for(3));
  ann.ask(requests::add_bot(3, 0, 2));
  world.start({&ann});
  EXPECT_EQ(world.refusal_of(ann, requests::leave_room()), accepted);
  EXPECT_THAT(ann.departures, ElementsAre(v1::LEAVE_REASON_ASKED));
  EXPECT_EQ(world.room_count(), 0);
}

TEST(Rooms, CanBeLeftAndJoinedAgainWithoutWaitingForAnAnswer) {
  World world;
  SimClient& ann = world.player("ann", setup_for(2));
  ann.session().request(requests::leave_room());
  ann.session().request(requests::join_room("r", v1::ROLE_PLAYER, {}, setup_for(5)));
  EXPECT_EQ(world.refusal_of(ann, requests::set_ready(true)), accepted);
  EXPECT_EQ(ann.room().setup().seats(), 5U);
  EXPECT_TRUE(ann.me().ready());
}

TEST(Rooms, ThatCloseJustAsSomeoneEntersAreMadeAfresh) {
  World world;
  SimClient& ann = world.player("ann", setup_for(2));
  SimClient& bob = world.connect("bob");
  world.run_for(1s);
  ann.ask(requests::leave_room());
  bob.session().request(requests::join_room("r", v1::ROLE_PLAYER, {}, setup_for(5)));
  EXPECT_EQ(world.refusal_of(bob, requests::set_ready(true)), accepted);
  EXPECT_TRUE(bob.me().ready());
  EXPECT_THAT(names_in(bob), ElementsAre("bob"));
  EXPECT_EQ(bob.room().setup().seats(), 5U);
}

TEST(Names, AreMadeUniqueWhateverTheirCaseOrForm) {
  World world;
  world.player("Zoë", setup_for(8));
  world.player("zoe\u0308", setup_for(8));
  world.player("ＺＯË", setup_for(8));
  const std::string longest = "あいうえおかきくけこさしすせそたちつてとなにぬね";
  world.player(longest, setup_for(8));
  EXPECT_THAT(names_in(world.player(longest, setup_for(8))),
              ElementsAre("Zoë", "zoë 2", "ＺＯË 3", longest,
                          "あいうえおかきくけこさしすせそたちつてとなに 2"));
}

TEST(Names, GetANumberThatNoOtherKeyHasReserved) {
  World world;
  world.record_store().name_owners = {{"ann 2", "somebody's key"}};
  world.player("ann", setup_for(2));
  EXPECT_EQ(world.spectator("ann").me().name(), "ann 3");
}

TEST(Names, KeepWithinTheirLimitOfBytesWhenNumbered) {
  std::string heavy;
  for (int count = 0; count < 16; ++count) heavy += "x\u0301\u0302\u0303\u0304\u0305\u0306\u0308";
  World world;
  world.player(heavy, setup_for(2));
  const std::string numbered = world.spectator(heavy).me().name();
  EXPECT_THAT(numbered, testing::EndsWith(" 2"));
  EXPECT_LE(numbered.size(), heavy.size());
}

TEST(Roles, SpectateAndStartArrivingTogetherGiveOneRoleEachOnEveryScreen) {
  for (const bool start_comes_first : {false, true}) {
    Duel duel(setup_for(3));
    SimClient& cat = duel.world.player("cat", setup_for(3));
    if (start_comes_first) duel.ann.ask(requests::start_match());
    cat.ask(requests::set_role(v1::ROLE_SPECTATOR));
    if (!start_comes_first) duel.ann.ask(requests::start_match());
    duel.world.run_for(4s);
    for (const SimClient* client : {&duel.ann, &duel.bob, &cat}) {
      EXPECT_EQ(client->room().members(2).role(), v1::ROLE_SPECTATOR);
      EXPECT_EQ(client->round().seats.size(), start_comes_first ? 3U : 2U);
      EXPECT_EQ(client->round().seats.back().standing.out(), start_comes_first);
      EXPECT_FALSE(client->round().result);
    }
  }
}

TEST(Roles, WhoeverFindsTheSeatsTakenGetsTheFirstFreeOne) {
  Duel duel;
  SimClient& cat = duel.world.player("cat", setup_for(2));
  SimClient& dan = duel.world.player("dan", setup_for(2));
  EXPECT_EQ(cat.me().role(), v1::ROLE_WAITING);
  duel.bob.ask(requests::leave_room());
  duel.world.run_for(1s);
  EXPECT_EQ(cat.me().role(), v1::ROLE_PLAYER);
  EXPECT_EQ(dan.me().role(), v1::ROLE_WAITING);
}

TEST(Host, WhoLeavesInMidRoundIsFollowedByAPlayerAndNotTheOldestSpectator) {
  World world;
  SimClient& ann = world.player("ann", setup_for(3));
  SimClient& idler = world.spectator("idler");
  SimClient& bob = world.player("bob", setup_for(3));
  SimClient& cat = world.player("cat", setup_for(3));
  world.start({&ann, &bob, &cat});
  ann.ask(requests::leave_room());
  world.run_for(2s);
  EXPECT_TRUE(bob.session().is_host());
  EXPECT_FALSE(idler.round().result);
  EXPECT_GT(idler.round().seats[1].tick, 60);
  for (SimClient* client : {&idler, &bob, &cat}) client->ask(requests::leave_room());
  world.run_for(1s);
  EXPECT_EQ(world.room_count(), 0);
}

TEST(Crowd, BeyondTheListedSpectatorsIsCountedAndStillWatches) {
  Duel duel;
  for (int count = 0; count < max_listed_spectators; ++count) {
    duel.world.connect("fan").ask(requests::join_room("r", v1::ROLE_SPECTATOR));
  }
  duel.world.run_for(100ms);
  SimClient& last = duel.world.spectator("last");
  duel.ann.session().set_driver(stacking_up());
  duel.start();
  duel.world.finish({&last});
  EXPECT_EQ(duel.ann.room().members_size(), 2 + max_listed_spectators);
  EXPECT_EQ(duel.ann.room().more_spectators(), 1U);
  EXPECT_EQ(names_in(last).back(), "last");
  EXPECT_EQ(last.me().role(), v1::ROLE_SPECTATOR);
}

}  // namespace
}  // namespace linefall::sim
