// Messages that cross on the wire, or are held up, just as a round ends.
#include "common/wire/limits.hpp"
#include "tests/sim/duel.hpp"

namespace linefall::sim {
namespace {

TEST(Focus, ThatChangesAsTheRoundEndsStillLeavesEveryBoardFinal) {
  World world;
  SimClient& host = world.player("host", setup_for(max_focused_boards + 1));
  SimClient& watcher = world.spectator("watcher");
  host.ask(requests::add_bot(1, 5 * one_whole, max_focused_boards));
  world.start({&host});
  watcher.session().set_focus({1, 2});
  world.run_for(1s);
  watcher.socket().stall(1s);
  watcher.session().set_focus({3});
  world.run_for(500ms);
  host.ask(requests::abort_match());
  world.finish({&host, &watcher});
  EXPECT_EQ(outcome_of(watcher.matches[0]), outcome_of(host.matches[0]));
}

TEST(LostFeed, OfARoundThatHasSinceEndedStillLeavesItsBoardsFinal) {
  World world;
  SimClient& ann = world.player("ann", setup_for(2, {{"mode", "marathon"}}));
  SimClient& slow = world.spectator("slow", {.feed_backlog_bytes = 5000});
  ann.play_as_bot({5, 3 * one_whole});
  world.start({&ann});
  slow.socket().set_reading(false);
  world.run_for(1s);
  ann.ask(requests::start_match());
  world.finish({&ann});
  ASSERT_EQ(slow.socket().times_fell_behind(), 0);
  world.run_until([&] { return slow.socket().times_fell_behind() == 1; });
  slow.socket().set_reading(true);
  world.finish({&slow});
  EXPECT_EQ(outcome_of(slow.matches[0]), outcome_of(ann.matches[0]));
}

TEST(MissedMatches, AreAllToldThoughOneIsMissedBeforeTheLastIsFetched) {
  Duel duel;
  World& world = duel.world;
  SimClient& watcher = world.spectator("watcher");
  duel.ann.session().set_driver(stacking_up());
  for (const std::size_t played : {1U, 2U}) {
    duel.start();
    watcher.socket().reset();
    world.finish({&duel.ann, &duel.bob}, played);
    watcher.reconnect(world.open_socket({}, {}));
    world.run_for(3s);
  }
  ASSERT_TRUE(watcher.matches.empty());
  world.record_store().serves_replays = true;
  watcher.reconnect(world.open_socket({}, {}));
  world.run_for(3s);
  EXPECT_THAT(watcher.lost_matches, IsEmpty());
  ASSERT_EQ(watcher.matches.size(), 2U);
  EXPECT_EQ(outcome_of(watcher.matches[0]), outcome_of(duel.ann.matches[0]));
  EXPECT_EQ(outcome_of(watcher.matches[1]), outcome_of(duel.ann.matches[1]));
}

TEST(MissedMatches, AreNotAskedForAgainIfRefusedJustAsTheConnectionBreaks) {
  Duel duel;
  World& world = duel.world;
  SimClient& ann = duel.ann;
  world.record_store().serves_replays = true;
  duel.start();
  world.restart_server();
  ann.reconnect(world.open_socket({}, {}));
  ann.on_message = [&ann](v1::ServerMessage& message) {
    if (message.error().request() != v1::ClientMessage::kGetReplay) return;
    message.mutable_error()->set_code(v1::ERROR_CODE_RECORDS_UNAVAILABLE);
    ann.freeze(1s);
  };
  world.run_until([&] { return ann.is_frozen(); });
  ASSERT_THAT(ann.lost_matches, IsEmpty());
  ann.reconnect(world.open_socket({}, {}));
  world.run_for(5s);
  EXPECT_EQ(ann.lost_matches.size(), 1U);
  EXPECT_TRUE(ann.errors.empty());
}

}  // namespace
}  // namespace linefall::sim
