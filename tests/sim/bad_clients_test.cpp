// Modified clients gain no more than docs/architecture.md admits, and the others play on.
#include <algorithm>
#include <stdexcept>

#include "common/wire/limits.hpp"
#include "tests/sim/duel.hpp"

namespace linefall::sim {
namespace {

// Ann is an honest bot and the host. Bob is the test's to modify.
struct RiggedDuel : Duel {
  explicit RiggedDuel(const v1::RoomSetup& setup) : Duel(setup), judge(world.spectator("judge")) {
    ann.play_as_bot({5, 2 * one_whole});
    judge.on_message = [this](const v1::ServerMessage& message) {
      if (message.has_feed() && message.feed().seat() == 1) on_news_of_bob(message.feed());
    };
    start();
  }

  void on_news_of_bob(const v1::Feed& feed) {
    longest_trail = std::max(longest_trail, judge.round().tick - bobs_tick);
    bobs_tick = static_cast<Tick>(feed.next_tick());
    longest_lead = std::max(longest_lead, bobs_tick - judge.round().tick);
  }

  // Bob's core takes the server's clock to run at this speed from now on.
  void run_bobs_clock_at(int percent) {
    bob.on_message = [since = world.scheduler().now().count(), percent](v1::ServerMessage& m) {
      if (!m.has_pong()) return;
      const std::int64_t elapsed = m.pong().server_time_us() - since;
      m.mutable_pong()->set_server_time_us(since + elapsed * percent / 100);
    };
  }

  void expect_ann_played_on() {
    world.finish({&ann, &judge});
    EXPECT_EQ(ann.matches[0].corrections, 0);
    EXPECT_THAT(ann.errors, IsEmpty());
    EXPECT_EQ(outcome_of(ann.matches[0]), outcome_of(judge.matches[0]));
  }

  const BoardView& board_of(int seat) const { return judge.round().seats[seat].board; }

  SimClient& judge;
  Tick bobs_tick = 0;
  Tick longest_trail = 0;
  Tick longest_lead = 0;
};

// A flush, the judge's link and the judge's frame.
constexpr Tick judges_lag = 6;

class BadClient : public InEitherGeometry {
 protected:
  static v1::RoomSetup short_duel(Settings settings = {}) {
    settings.emplace("sudden_death_seconds", "12");
    return table_for(2, settings);
  }
};
INSTANTIATE_TEST_SUITE_P(Geometries, BadClient, both_geometries());

TEST_P(BadClient, ThatRunsFastNeverGetsAheadOfTheMatchClock) {
  RiggedDuel duel(short_duel());
  duel.bob.play_as_bot({5, 2 * one_whole});
  duel.run_bobs_clock_at(130);
  duel.expect_ann_played_on();
  EXPECT_LE(duel.longest_lead, 2);
  EXPECT_EQ(duel.bob.errors.at(0).code(), v1::ERROR_CODE_BAD_INPUT);
}

TEST_P(BadClient, ThatRunsSlowGainsOneSecondAtMost) {
  RiggedDuel duel(short_duel());
  duel.run_bobs_clock_at(60);
  duel.expect_ann_played_on();
  EXPECT_NEAR(duel.longest_trail, max_trail_ticks, judges_lag);
}

TEST_P(BadClient, GainsFromAServersStallsNoMoreThanTheyLast) {
  constexpr Time hiccup = 200ms;
  RiggedDuel duel(short_duel());
  duel.bob.freeze(1h);
  for (int count = 0; count < 8; ++count) {
    duel.world.scheduler().pause_server(hiccup);
    duel.world.run_for(1s);
  }
  duel.expect_ann_played_on();
  EXPECT_LE(duel.longest_trail, max_trail_ticks + 2 * tick_at(hiccup) + judges_lag);
}

TEST_P(BadClient, CannotStampTheFarFutureOrRewriteThePast) {
  for (const std::uint32_t tick : {0U, 10'000U, 0x7FFF'FFFFU, 0xFFFF'FFFEU, 0xFFFF'FFFFU}) {
    RiggedDuel duel(short_duel({{"gravity", "0"}, {"sudden_death_seconds", "3"}}));
    duel.world.run_for(1s);
    duel.bob.socket().write(*frame_of(drop_at(tick, tick + 1)).bytes);
    duel.expect_ann_played_on();
    EXPECT_EQ(duel.bob.errors.at(0).code(), v1::ERROR_CODE_BAD_INPUT) << tick;
    EXPECT_EQ(duel.world.record_store().records.at(0).replay.rounds(0).tapes(1).actions(), "")
        << tick;
  }
}

TEST_P(BadClient, ThatFillsATickWithDropsPlaysNoPieceThatItWasNotDealt) {
  RiggedDuel duel(short_duel({{"flash_ticks", "0"}}));
  duel.bob.freeze(1h);
  duel.bob.ask(drop_at(20, 21, max_actions_per_tick));
  duel.world.run_for(900ms);
  EXPECT_GE(duel.board_of(1).tally.pieces, 1);
  EXPECT_LE(duel.board_of(1).tally.pieces, 1 + dealt_ahead(*duel.judge.round().rules));
  duel.expect_ann_played_on();
}

TEST_P(BadClient, ThatFloodsEveryTickWithMovesCannotKeepAPieceInTheAir) {
  RiggedDuel duel(short_duel({{"piece_ticks", "120"}}));
  duel.bob.session().set_driver([](const Board& /*board*/) {
    Actions flood;
    while (!flood.full()) flood.push_back(flood.size() % 2 == 0 ? Action::left : Action::right);
    return flood;
  });
  duel.world.run_for(6500ms);
  EXPECT_GE(duel.board_of(1).tally.pieces, 3);
  duel.expect_ann_played_on();
}

TEST_P(BadClient, ThatFloodsRequestsForItsBoardGetsOneAFlushAndIsThenDisconnected) {
  RiggedDuel duel(short_duel());
  int boards = 0;
  duel.bob.on_message = [&](const v1::ServerMessage& m) { boards += m.has_own_board() ? 1 : 0; };
  v1::ClientMessage request;
  request.mutable_request_board();
  for (int count = 0; count < 100; ++count) duel.bob.ask(request);
  duel.world.run_for(1s);
  EXPECT_THAT(boards, testing::AnyOf(1, 2));
  for (int count = 0; count <= max_message_burst; ++count) duel.bob.ask(request);
  duel.world.run_for(200ms);
  EXPECT_EQ(duel.bob.errors.at(0).code(), v1::ERROR_CODE_TOO_FAST);
  duel.expect_ann_played_on();
}

TEST_P(BadClient, CannotActForAnotherSeatNorAsASpectator) {
  Duel duel(table_for(2, {{"gravity", "0"}}));
  SimClient& watcher = duel.world.spectator("watcher");
  duel.start();
  // Both boards are in the same round and epoch, so this is just what Ann's client could send.
  duel.bob.freeze(1h);
  duel.bob.ask(drop_at(20, 21));
  v1::ClientMessage request_board;
  request_board.mutable_request_board();
  for (const auto& forged :
       {drop_at(25, 26), request_board, requests::set_aim(v1::STRATEGY_MANUAL, 0)}) {
    EXPECT_EQ(duel.world.refusal_of(watcher, forged), v1::ERROR_CODE_WRONG_STATE);
  }
  duel.ann.ask(requests::abort_match());
  duel.world.finish({&duel.ann});
  EXPECT_EQ(duel.ann.round_results[0].seats(0).tally().pieces(), 0U);
  EXPECT_EQ(duel.ann.round_results[0].seats(1).tally().pieces(), 1U);
  EXPECT_EQ(duel.ann.matches[0].corrections, 0);
}

TEST_P(BadClient, CannotEscapeAMatchByTheHostsCommands) {
  RiggedDuel duel(short_duel());
  for (SimClient* usurper : {&duel.bob, &duel.judge}) {
    for (const auto& order : {requests::abort_match(), requests::kick(duel.ann.me().id()),
                              requests::set_paused(true), requests::hand_over(usurper->me().id()),
                              requests::set_attack_percent(duel.ann.me().id(), 0)}) {
      EXPECT_EQ(duel.world.refusal_of(*usurper, order), v1::ERROR_CODE_NOT_HOST);
    }
  }
  duel.bob.session().set_driver(stacking_up());
  duel.expect_ann_played_on();
  EXPECT_THAT(winners_of(duel.ann.matches[0]), ElementsAre("ann"));
}

// Were it to gain time or new pieces, or to shed garbage, its board would end differently.
TEST_P(BadClient, ThatDropsAndResumesAgainAndAgainEndsAsIfItHadSatStill) {
  const auto final_board = [](bool keeps_resuming) {
    Duel duel(short_duel({{"sudden_death_seconds", "3"}}));
    duel.ann.play_as_bot({5, one_whole / 2});
    duel.start();
    const v1::Joined seat = *duel.bob.session().seat();
    for (SimClient* bob = &duel.bob; keeps_resuming && duel.world.record_store().records.empty();) {
      bob->socket().close();
      bob->freeze(1h);
      duel.world.run_for(300ms);
      bob = &duel.world.connect("bob");
      EXPECT_EQ(duel.world.refusal_of(*bob, requests::resume_seat(seat)), accepted);
    }
    duel.world.finish({&duel.ann});
    EXPECT_EQ(duel.ann.matches[0].corrections, 0);
    return std::pair(duel.ann.round_results[0].seats(1).SerializeAsString(),
                     duel.ann.round().seats[1].board.side_pieces);
  };
  EXPECT_TRUE(final_board(true) == final_board(false));
}

TEST(BadToken, ThatIsWrongOldOrFromAnotherRoomGainsNothing) {
  RiggedDuel duel(setup_for(2, {{"sudden_death_seconds", "8"}}));
  SimClient& mallory = duel.world.connect("mallory");
  const auto token_of = [&](const v1::ClientMessage& entry) {
    duel.world.refusal_of(mallory, entry);
    return mallory.session().seat().value().token();
  };
  const std::string old = token_of(requests::join_room("r", v1::ROLE_PLAYER));
  mallory.ask(requests::leave_room());
  const std::string foreign = token_of(requests::create_room("elsewhere", {}));

  v1::Joined request = *duel.ann.session().seat();
  const std::string real = request.token();
  std::string flipped = real;
  flipped.back() ^= 1;
  SimClient& thief = duel.world.connect("ann");
  for (const std::string& token : {old, foreign, flipped, real.substr(0, 1), real + '\0', {}}) {
    request.set_token(token);
    EXPECT_EQ(duel.world.refusal_of(thief, requests::resume_seat(request)),
              v1::ERROR_CODE_NO_SUCH_SEAT);
  }
  EXPECT_THAT(duel.ann.departures, IsEmpty());
  duel.expect_ann_played_on();
}

TEST(BadToken, CannotBeEmptyToMatchABotsSeat) {
  World world;
  world.refusal_of(world.player("ann", setup_for(2)), requests::add_bot(1));
  v1::Joined request;
  request.set_room("r");
  EXPECT_EQ(world.refusal_of(world.connect("thief"), requests::resume_seat(request)),
            v1::ERROR_CODE_NO_SUCH_SEAT);
}

// Otherwise one person could play a rated duel under another's name.
TEST(BadToken, ThatIsTrueButComesWithAnotherKeyIsRefused) {
  World world;
  const std::string anns_key(64, 'a');
  SimClient& ann = world.connect("ann", {}, anns_key);
  world.refusal_of(ann, requests::create_room("r", {}));
  const v1::ClientMessage request = requests::resume_seat(ann.session().seat().value());
  for (const std::string& key : {std::string(64, 'b'), std::string()})
    EXPECT_EQ(world.refusal_of(world.connect("ann", {}, key), request),
              v1::ERROR_CODE_NO_SUCH_SEAT);
  EXPECT_THAT(ann.departures, IsEmpty());
  EXPECT_EQ(world.refusal_of(world.connect("ann", {}, anns_key), request), accepted);
}

// The log is the one part of a room that a test can make throw.
TEST(AnErrorInARoom, EndsThatRoomAlone) {
  server::ContextOptions options;
  options.log = [](const std::string& line) {
    if (line.ends_with("jinx joined")) throw std::logic_error("a planted fault");
  };
  World world(1, options);
  const v1::RoomSetup setup = setup_for(2, {{"sudden_death_seconds", "5"}});
  const auto start_duel_in = [&](const std::string& room) {
    std::vector players{&world.connect("one"), &world.connect("two")};
    for (SimClient* player : players) {
      player->ask(requests::join_room(room, v1::ROLE_PLAYER, {}, setup));
      player->play_as_bot({5, 2 * one_whole});
    }
    world.start(players);
    return players;
  };
  const std::vector<SimClient*> doomed = start_duel_in("doomed");
  const std::vector<SimClient*> spared = start_duel_in("spared");
  world.refusal_of(world.connect("jinx"), requests::join_room("doomed", v1::ROLE_SPECTATOR));

  EXPECT_THAT(world.take_log(), testing::Contains(HasSubstr("failed: a planted fault")));
  EXPECT_EQ(world.room_count(), 1);
  for (SimClient* player : doomed) {
    EXPECT_THAT(player->departures, ElementsAre(v1::LEAVE_REASON_CLOSED));
    EXPECT_EQ(world.refusal_of(*player, requests::join_room("doomed", v1::ROLE_PLAYER, {}, setup)),
              accepted);
  }
  world.finish(spared);
  for (const SimClient* player : spared) {
    EXPECT_EQ(player->matches[0].corrections, 0);
    EXPECT_FALSE(player->round_results[0].aborted());
  }
}

}  // namespace
}  // namespace linefall::sim
