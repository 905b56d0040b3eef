// What a crowded room's comings and goings cost its members.
#include "tests/sim/duel.hpp"
#include "tests/sim/scripted_client.hpp"

namespace linefall::sim {
namespace {

struct FullHouse : Duel {
  explicit FullHouse(int watchers) {
    for (int count = 0; count < watchers; ++count) add_watcher();
    world.run_for(1min);
  }

  void add_watcher() {
    const std::string name = "watcher " + std::to_string(++arrivals);
    crowd.emplace_back(world, name, std::string(64 - name.size(), 'f') + name)
        .send(requests::join_room("r", v1::ROLE_SPECTATOR));
  }

  int arrivals = 0;
  std::deque<ScriptedClient> crowd;
};

TEST(RoomTraffic, StaysUnderFiveKilobytesASecondForAPlayerWhileWatchersComeAndGo) {
  FullHouse house(110);
  SimClient& slow = house.world.spectator("slow");
  slow.socket().set_reading(false);
  house.start_as_bots();
  const std::size_t before = house.ann.socket().bytes_down();
  const Time began = house.world.scheduler().now();
  while (house.world.scheduler().now() - began < 20s) {
    house.crowd.pop_front();
    house.add_watcher();
  }
  EXPECT_LT((house.ann.socket().bytes_down() - before) / 20, 5000);
  EXPECT_FALSE(slow.socket().is_closed());
  house.world.run_for(10s);
  EXPECT_EQ(house.ann.room().members_size() + house.ann.room().more_spectators(), 2 + 1 + 110);
  EXPECT_EQ(house.ann.room().members(3).name(), "watcher " + std::to_string(house.arrivals - 109));
}

TEST(RoomTraffic, OfOneMemberIsNotMultipliedByTheAudience) {
  const std::map<std::string, std::array<v1::ClientMessage, 2>> toggles{
      {"ready", {requests::set_ready(true), requests::set_ready(false)}},
      {"role", {requests::set_role(v1::ROLE_SPECTATOR), requests::set_role(v1::ROLE_PLAYER)}},
      {"setup", {requests::configure_room(setup_for(3)), requests::configure_room(setup_for(2))}}};
  FullHouse house(110);
  SimClient& watcher = house.world.spectator("watcher");
  for (const auto& [name, toggle] : toggles) {
    const std::size_t before = watcher.socket().bytes_down();
    int answers = 0;
    house.ann.on_message = [&](const auto& message) {
      answers += message.has_room_state() ? 1 : 0;
    };
    for (int count = 0; count < 300; ++count) {
      house.ann.ask(toggle.at(count % 2));
      house.world.run_for(100ms);
    }
    house.ann.on_message = nullptr;
    EXPECT_GE(answers, 300) << name;
    EXPECT_LT((watcher.socket().bytes_down() - before) / 30, 2 * spectator_state_bytes_per_second)
        << name;
  }
}

TEST(RoomTraffic, OfASoloPlayersRetriesIsLimitedOnlyBeforeAnAudience) {
  World world;
  SimClient& racer = world.player("racer", setup_for(2, {{"mode", "sprint"}}));
  const auto retry_often = [&] {
    for (int count = 0; count < 3 * max_start_burst; ++count) racer.ask(requests::start_match());
    world.run_for(200ms);
  };
  retry_often();
  EXPECT_THAT(racer.errors, IsEmpty());
  world.spectator("watcher");
  retry_often();
  EXPECT_EQ(racer.errors.size(), 2 * max_start_burst);
}

TEST(RoomTraffic, KeepsOnlyTheNewestStateForAClientThatIsNotReading) {
  Duel duel;
  int states = 0;
  duel.world.run_for(1s);
  duel.bob.on_message = [&](const auto& message) { states += message.has_room_state() ? 1 : 0; };
  duel.bob.socket().set_reading(false);
  for (int count = 1; count <= 5; ++count)
    duel.world.refusal_of(duel.ann, requests::set_ready(count % 2 == 1));
  duel.bob.socket().set_reading(true);
  duel.world.run_for(1s);
  EXPECT_EQ(states, 1);
  EXPECT_TRUE(duel.bob.room().members(0).ready());
}

}  // namespace
}  // namespace linefall::sim
