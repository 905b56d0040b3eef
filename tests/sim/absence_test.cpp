// A rated set whose players crash, drop or fall silent, or whose server stalls.
#include "common/replay/set_summary.hpp"
#include "common/wire/limits.hpp"
#include "tests/sim/duel.hpp"

namespace linefall::sim {
namespace {

v1::RoomSetup rated_set(int first_to, const Settings& settings = {},
                        const std::string& preset = "standard") {
  v1::RoomSetup setup = setup_for(2, settings, preset);
  setup.set_rated(true);
  setup.set_first_to(first_to);
  return setup;
}

struct RatedSet {
  explicit RatedSet(int first_to = 3) : setup(rated_set(first_to)) { world.start({&ann, &bob}); }

  // A new program, whose key is its name.
  SimClient& open(const std::string& name, v1::Role role = v1::ROLE_PLAYER) {
    SimClient& client = world.connect(name, {}, name);
    client.ask(requests::join_room("r", role, {}, setup));
    world.run_until([&] { return client.session().room().has_value(); });
    return client;
  }

  // Returns as the next round begins.
  void lose_rounds(SimClient& loser, int rounds) {
    loser.session().set_driver(stacking_up());
    world.run_until([&] { return std::ssize(watcher.round_results) == rounds; });
    loser.session().set_driver({});
    world.run_until([&] { return watcher.round().number > rounds && watcher.has_reached(30); });
  }

  const v1::RoundEnded& finish() {
    world.finish({&watcher});
    return *watcher.matches[0].last_round.result;
  }

  World world;
  v1::RoomSetup setup;
  SimClient& ann = open("ann");
  SimClient& bob = open("bob");
  SimClient& watcher = open("watcher", v1::ROLE_SPECTATOR);
};

// The program dies, and its connection either breaks or just falls silent.
class Crashing : public testing::TestWithParam<bool> {
 protected:
  static void crash(SimClient& client) {
    if (GetParam()) {
      client.socket().reset();
    } else {
      client.socket().go_silent();
    }
    client.session().lose_connection();
  }
};
INSTANTIATE_TEST_SUITE_P(LoudlyOrSilently, Crashing, testing::Bool());

TEST_P(Crashing, AKeyGetsBackItsBoardScoreAndHostPowers) {
  RatedSet set;
  set.lose_rounds(set.bob, 2);
  set.ann.act(Action::hard_drop);
  set.world.run_for(500ms);
  crash(set.ann);
  SimClient& again = set.open("ann");
  set.world.run_for(500ms);
  EXPECT_EQ(again.me().name(), "ann");
  EXPECT_TRUE(again.session().is_host());
  EXPECT_EQ(again.round().seats[again.round().own_seat.value()].player.wins(), 2);
  EXPECT_EQ(again.own_board().tally.pieces, 1);
  EXPECT_EQ(set.watcher.room().members_size(), 3);
  set.bob.session().set_driver(stacking_up());
  EXPECT_EQ(set.finish().summary().ended_by(), v1::ENDED_BY_PLAY);
  EXPECT_THAT(winners_of(set.watcher.matches[0]), ElementsAre("ann"));
}

TEST_P(Crashing, EveryoneSeesTheTimeLeftUntilThePlayerIsBack) {
  RatedSet set;
  crash(set.ann);
  set.world.run_for(longest_silence + 1s);
  for (const SimClient* viewer : {&set.bob, &set.watcher}) {
    const Time left =
        Time{viewer->round().seats[0].standing.held_until_us()} - set.world.scheduler().now();
    EXPECT_THAT(left, testing::AllOf(testing::Gt(25s), testing::Lt(seat_hold_time)));
    EXPECT_FALSE(viewer->room().members(0).connected());
  }
  set.open("ann");
  set.world.run_for(500ms);
  EXPECT_FALSE(set.bob.round().seats[0].standing.has_held_until_us());
}

TEST_P(Crashing, StayingAwayForfeitsTheSetAndOnlyRoundsReallyWonAreCounted) {
  RatedSet set;
  set.lose_rounds(set.bob, 2);
  crash(set.ann);
  const v1::RoundEnded& result = set.finish();
  EXPECT_THAT(winners_of(set.watcher.matches[0]), ElementsAre("bob"));
  EXPECT_EQ(result.seats(0).wins(), 2);
  EXPECT_EQ(result.seats(1).wins(), 0);
  const v1::SetSummary& summary = result.summary();
  EXPECT_EQ(summary.ended_by(), v1::ENDED_BY_FORFEIT);
  ASSERT_EQ(summary.round_results_size(), 3);
  std::uint32_t ticks = 0;
  std::uint32_t pieces = 0;
  for (const v1::RoundResult& round : summary.round_results()) {
    EXPECT_EQ(round.winner_seats_size(), round.number() <= 2 ? 1 : 0);
    ticks += round.ticks();
    pieces += round.seats(1).pieces();
  }
  EXPECT_EQ(summary.ticks(), ticks);
  EXPECT_EQ(summary.totals(1).pieces(), pieces);
  EXPECT_GT(pieces, 2 * 9);
  EXPECT_EQ(final_result(set.world.record_store().records.at(0).replay).SerializeAsString(),
            result.SerializeAsString());
}

TEST_P(Crashing, NobodyWinsWhenBothStayAway) {
  for (const Time gap : {0ms, 300ms, 20'000ms}) {
    RatedSet set(1);
    set.ann.act(Action::hard_drop);
    set.world.run_for(500ms);
    crash(set.ann);
    set.world.run_for(gap);
    crash(set.bob);
    EXPECT_EQ(set.finish().summary().ended_by(), v1::ENDED_BY_ABORT) << gap.count();
    EXPECT_TRUE(set.world.record_store().records.at(0).is_aborted());
  }
}

TEST_P(Crashing, WhoeverOfTheTwoComesBackWins) {
  RatedSet set;
  crash(set.ann);
  set.world.run_for(10s);
  crash(set.bob);
  set.world.run_for(seat_hold_time - 4s);
  ASSERT_THAT(set.watcher.matches, IsEmpty());
  SimClient& again = set.open("bob");
  set.world.finish({&again});
  EXPECT_THAT(winners_of(again.matches[0]), ElementsAre("bob"));
}

TEST_P(Crashing, ARoundThatAnAbsentPlayerSurvivesIsTheirsOnlyIfTheyReturn) {
  for (const bool returns : {true, false}) {
    RatedSet set(1);
    crash(set.ann);
    set.world.run_for(longest_silence + 1s);
    set.bob.session().set_driver(stacking_up());
    set.world.run_for(10s);
    ASSERT_THAT(set.watcher.round_results, IsEmpty());
    if (returns) set.world.finish({&set.open("ann")});
    EXPECT_EQ(set.finish().summary().ended_by(),
              returns ? v1::ENDED_BY_PLAY : v1::ENDED_BY_FORFEIT);
    EXPECT_THAT(winners_of(set.watcher.matches[0]), ElementsAre(returns ? "ann" : "bob"));
  }
}

TEST(AbsenceBetweenRounds, HoldsUpTheNextRoundAndAForfeitAddsNone) {
  RatedSet set;
  set.bob.session().set_driver(stacking_up());
  set.world.run_until([&] { return !set.watcher.round_results.empty(); });
  set.ann.socket().reset();
  set.world.run_for(seat_hold_time - 1s);
  EXPECT_EQ(set.watcher.round().number, 1);
  EXPECT_TRUE(set.watcher.round().seats[0].standing.has_held_until_us());
  const v1::RoundEnded& result = set.finish();
  EXPECT_EQ(result.summary().rounds(), 1);
  EXPECT_EQ(result.summary().ended_by(), v1::ENDED_BY_FORFEIT);
  EXPECT_EQ(result.seats(1).wins(), 0);
}

TEST(AbsenceBetweenRounds, CannotBeProlongedByComingBackForAnInstant) {
  RatedSet set;
  set.bob.session().set_driver(stacking_up());
  set.world.run_until([&] { return !set.watcher.round_results.empty(); });
  set.bob.socket().reset();
  set.world.run_for(20s);
  const auto socket = set.world.open_socket({0ms}, "bob");
  socket->on_bytes = [](std::string_view /*bytes*/) {};
  socket->write(*frame_of(requests::hello("bob")).bytes +
                *frame_of(requests::join_room("r", {})).bytes);
  set.world.run_for(1ms);
  socket->close();
  set.world.run_for(1s);
  EXPECT_EQ(set.watcher.round().number, 2);
}

TEST(ASecondWindow, BesideALiveOneIsASecondMember) {
  RatedSet set;
  EXPECT_EQ(set.open("ann").me().name(), "ann 2");
  EXPECT_THAT(set.ann.departures, IsEmpty());
}

TEST(ASecondWindow, ThatOnlyWatchesLeavesAHeldSeatAlone) {
  RatedSet set;
  set.ann.socket().reset();
  set.world.run_for(1s);
  EXPECT_EQ(set.open("ann", v1::ROLE_SPECTATOR).me().role(), v1::ROLE_SPECTATOR);
  EXPECT_EQ(set.open("ann").me().name(), "ann");
}

TEST(ASecondWindow, KeepsTheSeatWhenTheFirstWakesUp) {
  RatedSet set;
  set.ann.socket().go_silent();
  SimClient& second = set.open("ann");
  set.ann.reconnect(set.world.open_socket({}, "ann"));
  set.world.run_for(3s);
  EXPECT_THAT(second.departures, IsEmpty());
  EXPECT_EQ(set.ann.me().role(), v1::ROLE_SPECTATOR);
}

TEST(AServerStall, DecidesNoRoundAndUsesUpNoHeldSeat) {
  RatedSet set(1);
  set.ann.socket().reset();
  set.world.run_for(20s);
  set.world.scheduler().pause_server(10min);
  set.bob.socket().reset();
  set.world.run_for(10min + 20s);
  ASSERT_THAT(set.watcher.round_results, IsEmpty());
  SimClient& ann = set.open("ann");
  SimClient& bob = set.open("bob");
  set.world.run_until([&] { return bob.session().round() != nullptr && bob.round().tick < -60; });
  bob.session().set_driver(stacking_up());
  const v1::SetSummary& summary = set.finish().summary();
  EXPECT_EQ(summary.ended_by(), v1::ENDED_BY_PLAY);
  EXPECT_EQ(summary.rounds(), 1);
  EXPECT_LT(summary.ticks(), 5 * ticks_per_second);
  EXPECT_EQ(ann.round().number, 1);
}

TEST(AnOutageOfBothPlayers, DecidesNoRound) {
  Duel duel(setup_for(2, {{"gravity", "60"}, {"lock_ticks", "2"}, {"same_pieces", "false"}}));
  SimClient& watcher = duel.world.spectator("watcher");
  duel.start();
  duel.ann.socket().reset();
  duel.bob.socket().reset();
  duel.world.run_for(20s);
  EXPECT_THAT(duel.world.log(), testing::Contains(HasSubstr("will be played again")).Times(1));
  EXPECT_THAT(watcher.round_results, IsEmpty());
}

TEST(ARatedRoom, NeedsAnUnchangedPresetThatTheHostRates) {
  World world;
  int rooms = 0;
  const auto is_rated = [&](const v1::RoomSetup& setup) {
    SimClient& host = world.connect("host");
    world.refusal_of(host, requests::create_room(std::to_string(++rooms), setup));
    return host.room().setup().rated();
  };
  for (const char* preset : {"standard", "league", "pit"})
    EXPECT_TRUE(is_rated(rated_set(1, {}, preset))) << preset;
  EXPECT_FALSE(is_rated(rated_set(1, {}, "classic")));
  EXPECT_FALSE(is_rated(rated_set(1, {{"previews", "0"}, {"attack_multiplier", "10"}})));
  world.context().reload({.rated_presets = {"classic"}}, [] { return server::BanList{}; });
  EXPECT_TRUE(is_rated(rated_set(1, {}, "classic")));
  EXPECT_FALSE(is_rated(rated_set(1)));
}

}  // namespace
}  // namespace linefall::sim
