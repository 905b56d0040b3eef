// The server's own bots: their pace, their number, and their share of the CPU.
#include "tests/sim/duel.hpp"

namespace linefall::sim {
namespace {

// With no gravity and no attacks, `host` can sit still. With no flash, only its search slows a bot.
SimClient& host_of_bots(World& world, const std::string& room, const v1::ClientMessage& bots) {
  SimClient& host = world.connect("host");
  const int seats = static_cast<int>(bots.add_bot().count()) + 1;
  host.ask(requests::join_room(
      room, v1::ROLE_PLAYER, {},
      setup_for(seats, {{"gravity", "0"}, {"attack_multiplier", "0"}, {"flash_ticks", "0"}})));
  host.ask(bots);
  world.run_for(100ms);
  return host;
}

// Ends the match, and gives each seat's pieces a second.
std::vector<double> paces_in_match(World& world, SimClient& host) {
  host.ask(requests::abort_match());
  world.finish({&host});
  const v1::RoundEnded& result = host.round_results.back();
  std::vector<double> paces;
  for (const auto& seat : result.seats()) {
    EXPECT_NE(seat.ending().reason(), v1::END_REASON_BLOCK_OUT) << "its pace means little";
  }
  for (const auto& seat : result.seats())
    paces.push_back(1.0 * seat.tally().pieces() * ticks_per_second / result.ticks());
  return paces;
}

TEST(ServerBots, KeepThePaceThatTheyWereGivenUpToAPieceAFlush) {
  for (const int pps : {3, 10, 20}) {
    World world;
    SimClient& host = host_of_bots(world, "r", requests::add_bot(5, pps * one_whole));
    world.start({&host});
    world.run_for(5s);
    EXPECT_NEAR(paces_in_match(world, host)[1], pps, 0.4);
  }
}

TEST(ServerBots, ThatWantMoreThanTheirShareSearchLessDeeplyAtTheSamePace) {
  std::chrono::duration<double> spent{};
  int shortened = 0;
  const auto count = [&](auto cost, bool was_shortened) {
    spent += cost;
    shortened += was_shortened ? 1 : 0;
  };
  World world(1, {.bots = {.cpu_percent = 2}, .metrics = {.search = count}});
  SimClient& host = host_of_bots(world, "r", requests::add_bot(5, 2 * one_whole, 7));
  world.start({&host});
  world.run_for(10s);

  EXPECT_NEAR(spent / 10s, 0.02, 0.003);
  EXPECT_NEAR(spent / world.scheduler().work_time(), 1, 1e-6);
  EXPECT_GT(shortened, 100);
  EXPECT_NEAR(paces_in_match(world, host).back(), 2, 0.15);
}

TEST(ServerBots, ThatHaveOverspentGetSlowerButPlayOn) {
  World world(1, {.bots = {.cpu_percent = 1}});
  SimClient& host = host_of_bots(world, "r", requests::add_bot(5, 2 * one_whole));
  world.scheduler().post_work([&] {
    world.scheduler().search_move(
        {.board = Board(Rules{}), .nodes = 600'000});  // 6 s of the share.
  });
  world.start({&host});
  world.run_for(500ms);
  const auto before = world.scheduler().work_time();
  world.run_for(3s);
  EXPECT_EQ(world.scheduler().work_time(), before);
  world.run_for(3s);
  EXPECT_GT(world.scheduler().work_time(), before);
}

TEST(ServerBots, AreRefusedPastTheServersLimitUntilOthersGo) {
  World world(1, {.bots = {.total = 5}});
  SimClient& ann = host_of_bots(world, "a", requests::add_bot(1, 0, 3));
  SimClient& bob = host_of_bots(world, "b", requests::add_bot(1, 0, 5));
  EXPECT_EQ(bob.errors.at(0).code(), v1::ERROR_CODE_FULL);
  EXPECT_EQ(bob.errors.at(0).message(), "this server's limit of 5 bots leaves room for 2 more");
  EXPECT_EQ(bob.room().members_size(), 1);

  EXPECT_EQ(world.refusal_of(ann, requests::kick(ann.room().members(1).id())), accepted);
  EXPECT_EQ(world.refusal_of(bob, requests::add_bot(1, 0, 3)), accepted);
  EXPECT_EQ(world.refusal_of(bob, requests::add_bot(1)), v1::ERROR_CODE_FULL);
  EXPECT_EQ(world.refusal_of(ann, requests::leave_room()), accepted);
  EXPECT_EQ(world.context().stats().bots, 3);
  EXPECT_EQ(world.refusal_of(bob, requests::add_bot(1, 0, 2)), accepted);
}

TEST(ServerBots, OfOneAddressLeaveSomeForOthers) {
  World world(1, {.bots = {.total = 400}});
  SimClient& first = host_of_bots(world, "a", requests::add_bot(1, 0, 98));
  SimClient& second = host_of_bots(world, "b", requests::add_bot(1, 0, 3));
  EXPECT_EQ(second.errors.at(0).message(),
            "the rooms made from one address may have 100 bots in all");
  world.move_to("192.0.2.2");
  EXPECT_THAT(host_of_bots(world, "c", requests::add_bot(1, 0, 3)).errors, IsEmpty());

  EXPECT_EQ(world.refusal_of(first, requests::leave_room()), accepted);
  EXPECT_EQ(world.refusal_of(second, requests::add_bot(1, 0, 3)), accepted);
}

TEST(ServerBots, AreNotSeatedWithATeamOrHandicapOutOfRange) {
  World world;
  for (const auto set : {&v1::AddBot::set_team, &v1::AddBot::set_attack_percent}) {
    v1::ClientMessage order = requests::add_bot(1);
    (order.mutable_add_bot()->*set)(401);
    const std::string room = std::to_string(world.room_count());
    EXPECT_EQ(host_of_bots(world, room, order).errors.at(0).code(), v1::ERROR_CODE_INVALID);
  }
  EXPECT_EQ(world.context().stats().bots, 0);
}

TEST(ServerBots, ComeBackAfterARestartWithTheirPaceTeamAndHandicap) {
  World world;
  SimClient& host = host_of_bots(world, "r", requests::add_bot(4, 2500, 2));
  host.ask(requests::set_team(host.room().members(2).id(), 7));
  host.ask(requests::set_attack_percent(host.room().members(2).id(), 0));
  world.run_for(200ms);
  const v1::RoomState before = host.room();
  ASSERT_EQ(before.members(2).bot_milli_pps(), 2500U);
  ASSERT_EQ(before.members(2).team(), 7U);

  world.restart_server();
  host.reconnect(world.open_socket({}, {}));
  world.run_for(5s);
  EXPECT_EQ(world.context().stats().bots, 2);
  for (const int bot : {1, 2}) {
    EXPECT_EQ(host.room().members(bot).SerializeAsString(),
              before.members(bot).SerializeAsString());
  }
}

TEST(ServerBots, CanBeTurnedOff) {
  World world(1, {.bots = {.total = 0}});
  EXPECT_EQ(host_of_bots(world, "r", requests::add_bot(1)).errors.at(0).message(),
            "this server runs no bots");
}

}  // namespace
}  // namespace linefall::sim
