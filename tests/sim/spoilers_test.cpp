// Nothing that the server tells those outside a match runs ahead of the spectators' delay.
#include "common/wire/limits.hpp"
#include "server/match/match.hpp"
#include "tests/sim/duel.hpp"

namespace linefall::sim {
namespace {

constexpr Time stream_delay = 30s;

v1::RoomSetup delayed_room(int players, v1::Format format = v1::FORMAT_FREE_FOR_ALL) {
  v1::RoomSetup setup = setup_for(players);
  setup.set_format(format);
  setup.set_spectator_delay_seconds(stream_delay / 1s);
  return setup;
}

// All that outsiders learn in the delay after `happen`: a spectator, someone who waits for a seat,
// a latecomer, and whoever reads the room list or the scoreboard.
std::vector<std::string> told_outside(const std::function<void(Duel&)>& happen) {
  Duel duel(delayed_room(2));
  std::vector<std::string> told;
  const auto listen = [&](SimClient& client) {
    client.on_message = [&](v1::ServerMessage message) {
      if (message.has_pong() || message.has_joined()) return;
      // A bot that is not shown still takes an id.
      if (message.has_room_state())
        message.mutable_room_state()->mutable_members()->rbegin()->clear_id();
      told.push_back(message.SerializeAsString());
    };
  };
  SimClient& watcher = duel.world.spectator("watcher");
  SimClient& hopeful = duel.world.player("hopeful", {});
  SimClient& latecomer = duel.world.connect("bob", {}, "key");
  duel.start();
  duel.world.run_for(2s);
  for (SimClient* outsider : {&watcher, &hopeful, &latecomer}) listen(*outsider);
  happen(duel);
  for (int second = 1; second < stream_delay / 1s; ++second) {
    duel.world.run_for(1s);
    if (second == 20) latecomer.ask(requests::join_room("r", v1::ROLE_SPECTATOR));
    v1::ClientMessage probe;
    probe.mutable_request_board();
    watcher.ask(probe);
    watcher.ask(drop_at(0, 1));
    watcher.ask(requests::set_aim(v1::STRATEGY_RANDOM));
    told.push_back(duel.world.context().rooms.list({}).SerializeAsString());
    duel.world.context().rooms.report_on("r", [&](const auto& /*room*/, const auto& scores) {
      told.push_back(scores ? "scores" + std::to_string(scores->result.has_value()) : "none");
    });
  }
  duel.world.run_for(100ms);
  for (SimClient* outsider : {&watcher, &hopeful, &latecomer}) outsider->on_message = nullptr;
  std::ranges::sort(told);
  return told;
}

TEST(OutsideADelayedMatch, NothingDependsOnWhatHappensInItUntilTheDelayHasPassed) {
  const std::vector<std::string> if_nothing_happens = told_outside([](Duel& /*duel*/) {});
  const std::map<std::string, std::function<void(Duel&)>> happenings{
      {"a win", [](Duel& duel) { duel.bob.session().set_driver(stacking_up()); }},
      {"chat", [](Duel& duel) { duel.bob.ask(requests::say("gg")); }},
      {"the host leaves", [](Duel& duel) { duel.ann.ask(requests::leave_room()); }},
      {"a player leaves", [](Duel& duel) { duel.bob.ask(requests::leave_room()); }},
      {"a drop", [](Duel& duel) { duel.bob.socket().reset(); }},
      {"a resignation", [](Duel& duel) { duel.bob.ask(requests::set_role(v1::ROLE_SPECTATOR)); }},
      {"a match against a bot",
       [](Duel& duel) {
         duel.ann.ask(requests::abort_match());
         duel.ann.ask(requests::kick(duel.bob.me().id()));
         duel.ann.ask(requests::add_bot(1));
         duel.ann.ask(requests::start_match());
       }},
      {"a rematch", [](Duel& duel) {
         duel.ann.ask(requests::abort_match());
         duel.ann.ask(requests::start_match());
         duel.bob.ask(requests::set_ready(true));
       }}};
  for (const auto& [name, happen] : happenings)
    EXPECT_TRUE(told_outside(happen) == if_nothing_happens) << name;
}

TEST(OutsideADelayedMatch, AllOfItArrivesOnceTheDelayHasPassed) {
  Duel duel(delayed_room(2));
  SimClient& watcher = duel.world.spectator("watcher");
  SimClient& hopeful = duel.world.player("hopeful", {});
  duel.start();
  duel.bob.ask(requests::say("gg"));
  duel.bob.ask(requests::leave_room());
  watcher.ask(requests::say("go on!"));
  duel.world.run_for(1s);
  EXPECT_EQ(duel.ann.chat.size(), 2);
  EXPECT_FALSE(duel.ann.room().playing());
  EXPECT_EQ(duel.world.record_store().records.at(0).embargo, stream_delay);
  ASSERT_EQ(watcher.chat.size(), 1);

  duel.world.run_for(stream_delay);
  EXPECT_EQ(watcher.chat.at(1).text(), "gg");
  EXPECT_EQ(duel.ann.chat.size(), 2);
  EXPECT_THAT(winners_of(watcher.matches.at(0)), ElementsAre("ann"));
  EXPECT_EQ(hopeful.me().role(), v1::ROLE_PLAYER);
  EXPECT_EQ(watcher.room().SerializeAsString(), duel.ann.room().SerializeAsString());
}

TEST(OutsideADelayedMatch, ARoomThatItsPlayersHaveLeftStaysListedUntilThen) {
  Duel duel(delayed_room(2));
  duel.start();
  for (SimClient* player : {&duel.ann, &duel.bob}) player->ask(requests::leave_room());
  duel.world.run_for(stream_delay - 1s);
  EXPECT_TRUE(duel.world.context().rooms.list({}).rooms().at(0).playing());
  duel.world.run_for(2s);
  EXPECT_EQ(duel.world.room_count(), 0);
}

TEST(OutsideADelayedMatch, AHostWhoWatchesGetsTheSameAnswersWhetherOrNotItIsOver) {
  const auto answers = [](bool is_over) {
    World world;
    SimClient& host = world.player("host", delayed_room(2));
    host.ask(requests::set_role(v1::ROLE_SPECTATOR));
    SimClient& ann = world.player("ann", {});
    SimClient& bob = world.player("bob", {});
    world.start({&ann, &bob});
    const std::uint32_t leaver = bob.me().id();
    if (is_over) bob.ask(requests::leave_room());
    world.run_for(1s);
    std::vector<v1::ErrorCode> codes;
    for (const v1::ClientMessage& command :
         {requests::start_match(), requests::configure_room({}), requests::add_bot(1),
          requests::set_team(leaver, 1), requests::abort_match(), requests::kick(leaver)})
      codes.push_back(world.refusal_of(host, command));
    return codes;
  };
  EXPECT_EQ(answers(true), answers(false));
}

void expect_behind_delay(Duel& duel, SimClient& former) {
  duel.world.run_for(1s);
  former.round_results.clear();
  former.savings.clear();
  duel.ann.ask(requests::say("gg"));
  duel.ann.session().set_driver(stacking_up());
  duel.world.run_until([&] { return !duel.ann.room().playing(); });
  duel.world.run_for(1s);
  EXPECT_THAT(former.round_results, IsEmpty());
  EXPECT_THAT(former.savings, IsEmpty());
  EXPECT_THAT(former.chat, IsEmpty());
  EXPECT_TRUE(former.room().playing());
  EXPECT_EQ(former.me().role(), v1::ROLE_SPECTATOR);
  duel.world.run_for(stream_delay);
  EXPECT_EQ(outcome_of(former.matches.back()), outcome_of(duel.ann.matches.back()));
  EXPECT_EQ(former.chat.size(), 1);
}

TEST(OutsideADelayedMatch, IsAPlayerOfTheMatchBefore) {
  Duel duel(delayed_room(2));
  duel.start();
  duel.bob.ask(requests::set_role(v1::ROLE_SPECTATOR));
  duel.finish();
  duel.ann.ask(requests::add_bot(1));
  duel.world.start({&duel.ann});
  expect_behind_delay(duel, duel.bob);
}

TEST(OutsideADelayedMatch, IsWhoeverHasLeftItsSetForTheAudience) {
  v1::RoomSetup setup = delayed_room(3);
  setup.set_first_to(2);
  Duel duel(setup);
  SimClient& cat = duel.world.player("cat", setup);
  duel.world.start({&duel.ann, &duel.bob, &cat});
  cat.ask(requests::set_role(v1::ROLE_SPECTATOR));
  expect_behind_delay(duel, cat);
}

class AKnockedOutPlayer : public testing::TestWithParam<v1::Format> {};
INSTANTIATE_TEST_SUITE_P(Formats, AKnockedOutPlayer,
                         testing::Values(v1::FORMAT_TEAMS, v1::FORMAT_FREE_FOR_ALL));

TEST_P(AKnockedOutPlayer, SeesNoMoreThanASpectatorEvenByReconnectingAndIsLiveForTheResult) {
  const v1::RoomSetup setup = delayed_room(3, GetParam());
  Duel duel(setup);
  SimClient& cat = duel.world.player("cat", setup);
  SimClient& watcher = duel.world.spectator("watcher");
  cat.session().set_driver(stacking_up());
  duel.world.start({&duel.ann, &duel.bob, &cat});
  duel.world.run_until([&] { return cat.round().seats[2].standing.out(); });
  duel.world.run_for(200ms);
  const Tick knocked_out_at = cat.round().seats[0].tick;

  Tick latest_told = 0;
  cat.on_message = [&](const v1::ServerMessage& message) {
    latest_told = std::max(latest_told, static_cast<Tick>(message.feed().next_tick()));
    for (const v1::Keyframe& board : message.keyframes().boards())
      latest_told = std::max(latest_told, static_cast<Tick>(board.next_tick()));
  };
  for (int second = 0; second < 45; ++second) {
    if (second == 10 || second == 40) cat.reconnect(duel.world.open_socket({}, {}));
    cat.ask(requests::set_aim(v1::STRATEGY_MANUAL, 2));
    duel.world.run_for(1s);
    const Tick spectators = watcher.session().round() != nullptr ? watcher.round().tick : 0;
    ASSERT_LE(latest_told, std::max(spectators + 3, knocked_out_at + ticks_per_second / 2));
  }
  EXPECT_NEAR(cat.round().seats[0].tick, watcher.round().seats[0].tick, ticks_per_second / 2.0);
  EXPECT_THAT(cat.errors, IsEmpty());

  duel.bob.session().set_driver(stacking_up());
  duel.world.finish({&duel.ann, &cat});
  EXPECT_THAT(watcher.matches, IsEmpty());
  EXPECT_EQ(outcome_of(cat.matches[0]), outcome_of(duel.ann.matches[0]));
}

// Ninety-nine bots for half a minute, of which a spectator has seen nothing yet.
struct DelayedRoyale {
  static constexpr server::MemberId viewer = 1000;

  explicit DelayedRoyale(std::size_t limit) : audience(outbox, limit) {
    server::MatchPlan plan{.id = "m", .preset = preset_named("standard")};
    plan.preset.rules.attack_multiplier = 0;
    for (server::MemberId member = 1; member <= max_seats; ++member)
      plan.entrants.push_back({.member = member, .bot = BotSettings{1, 3000, shallow_nodes}});
    audience.add(viewer);
    audience.prepare(plan, 2min, {viewer});
    server::Match match(plan, 0, server::KeyedRandom({}), audience, outbox, now);
    for (; now < 30s; now += flush_interval) {
      match.flush(now);
      for (const auto& [from, request] : std::exchange(outbox.bot_requests, {}))
        match.on_bot_result(from, search_move(request));
    }
    match.abort(now);
    held_bytes = audience.delayed_bytes();
    audience.flush(now + 2min);
  }

  // The final boards, and the result.
  std::string ending() {
    const std::vector<Frame>& frames = outbox.frames[viewer];
    return *frames.at(frames.size() - 2).bytes + *frames.back().bytes;
  }

  Time now{};
  server::Outbox outbox;
  server::Audience audience;
  std::size_t held_bytes = 0;
};

TEST(DelayedPlay, IsHeldCompactlyAndPastItsLimitSkipsFeedsButEndsAlike) {
  DelayedRoyale whole(max_delayed_play_bytes);
  EXPECT_LT(whole.held_bytes, max_delayed_play_bytes / 4) << "two minutes must fit";
  DelayedRoyale limited(whole.held_bytes / 8);
  EXPECT_LT(limited.held_bytes, whole.held_bytes / 4);
  EXPECT_TRUE(limited.ending() == whole.ending());
}

}  // namespace
}  // namespace linefall::sim
