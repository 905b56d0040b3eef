// Prediction, the bounded clock, and what bad links do to them.
#include "common/wire/limits.hpp"
#include "tests/sim/duel.hpp"

namespace linefall::sim {
namespace {

using Prediction = InEitherGeometry;
INSTANTIATE_TEST_SUITE_P(Geometries, Prediction, both_geometries());

TEST_P(Prediction, ShowsAKeyAtOnceAtAnyPing) {
  Duel duel(table_for(2), {600ms});
  duel.start();
  duel.world.run_for(100ms);
  const Cells before = duel.ann.own_board().piece.cells;
  duel.ann.act(Action::left);
  EXPECT_EQ(duel.ann.own_board().piece.cells.front().x, before.front().x - 1);
  duel.ann.act(Action::hard_drop);
  EXPECT_EQ(duel.ann.own_board().tally.pieces, 1);
  EXPECT_EQ(duel.bob.round().seats[0].board.tally.pieces, 0);
  duel.world.run_for(1500ms);
  EXPECT_EQ(duel.bob.round().seats[0].board.stack, duel.ann.own_board().stack);
}

TEST_P(Prediction, IgnoresKeysDuringTheCountdown) {
  Duel duel(table_for(2));
  duel.ann.ask(requests::set_ready(true));
  duel.bob.ask(requests::set_ready(true));
  duel.world.run_for(2s);
  ASSERT_LT(duel.ann.round().tick, 0);
  duel.ann.act(Action::hard_drop);
  duel.world.run_for(2s);
  EXPECT_EQ(duel.ann.own_board().tally.pieces, 0);
}

TEST_P(Prediction, CarriesMoreThanATicksWorthOfActionsIntoTheNextTick) {
  Duel duel(table_for(2, {{"gravity", "0"}}));
  duel.start();
  for (int count = 0; count < max_actions_per_tick / 2; ++count) {
    duel.ann.act(Action::left);
    duel.ann.act(Action::right);
  }
  duel.ann.act(Action::hard_drop);
  EXPECT_EQ(duel.ann.own_board().tally.pieces, 0);
  duel.world.run_for(1s);
  EXPECT_EQ(duel.bob.round().seats[0].board.tally.pieces, 1);
  EXPECT_THAT(duel.ann.errors, IsEmpty());
}

TEST_P(Prediction, WaitsForPiecesRatherThanGuess) {
  Duel duel(table_for(2, {{"flash_ticks", "0"}, {"sudden_death_seconds", "10"}}), {400ms});
  duel.ann.play_as_bot({5, 30 * one_whole});
  duel.start();
  int longest_wait = 0;
  duel.world.run_until([&] {
    longest_wait = std::max(longest_wait, duel.ann.round().tick - duel.ann.round().seats[0].tick);
    return duel.ann.own_board().tally.pieces >= 16;
  });
  EXPECT_GT(longest_wait, 3);
  EXPECT_THAT(duel.ann.errors, IsEmpty());
}

using Repair = InEitherGeometry;
INSTANTIATE_TEST_SUITE_P(Geometries, Repair, both_geometries());

TEST_P(Repair, ADamagedBoardInRoundThreeIsNoticedCountedAndRepaired) {
  v1::RoomSetup setup = table_for(2, {{"sudden_death_seconds", "10"}});
  setup.set_first_to(3);
  Duel duel(setup, {100ms, 20ms});
  bool is_damaged = false;
  duel.ann.on_message = [&](v1::ServerMessage& message) {
    if (is_damaged || message.confirm().dealt().empty() || duel.ann.round().number != 3) return;
    const std::vector<Shape> shapes = shapes_in_play(*duel.ann.round().rules);
    const auto first = static_cast<std::uint32_t>(shapes[0]);
    message.mutable_confirm()->set_dealt(0,
                                         message.confirm().dealt(0) == first ? first + 1 : first);
    is_damaged = true;
  };
  duel.start_as_bots();
  duel.finish();
  EXPECT_TRUE(is_damaged);
  EXPECT_EQ(duel.ann.matches[0].corrections, 1);
  EXPECT_EQ(duel.bob.matches[0].corrections, 0);
  EXPECT_GT(duel.ann.round_results[2].seats(0).tally().pieces(), 20U);
  EXPECT_EQ(outcome_of(duel.ann.matches[0]), outcome_of(duel.bob.matches[0]));
}

using BoundedClock = InEitherGeometry;
INSTANTIATE_TEST_SUITE_P(Geometries, BoundedClock, both_geometries());

TEST_P(BoundedClock, ABoardThatTrailsTooFarIsSteppedOnAndItsLateActionsAreDropped) {
  Duel duel(table_for(2));
  duel.start();
  duel.ann.socket().stall(3s);
  duel.world.run_for(100ms);
  duel.ann.act(Action::hard_drop);
  duel.world.run_for(2500ms);
  EXPECT_GT(duel.bob.round().seats[0].tick, max_trail_ticks);
  duel.world.run_for(1s);
  EXPECT_EQ(duel.ann.own_board().tally.pieces, 0);

  duel.ann.session().set_driver(stacking_up());
  duel.finish();
  EXPECT_EQ(duel.ann.matches[0].corrections, 1);
  EXPECT_EQ(outcome_of(duel.ann.matches[0]), outcome_of(duel.bob.matches[0]));
}

TEST_P(BoundedClock, AShortStallCostsNothing) {
  Duel duel(table_for(2, {{"sudden_death_seconds", "10"}}));
  duel.start_as_bots();
  duel.ann.socket().stall(600ms);
  duel.finish();
  EXPECT_EQ(duel.ann.matches[0].corrections, 0);
}

TEST_P(BoundedClock, APauseOfTheServerCorrectsNobody) {
  for (const Time pause : {300ms, 1500ms, 4000ms}) {
    Duel duel(table_for(2, {{"sudden_death_seconds", "15"}}), {100ms, 20ms});
    duel.start_as_bots();
    duel.world.run_for(1s);
    duel.world.scheduler().pause_server(pause);
    duel.finish();
    EXPECT_EQ(duel.ann.matches[0].corrections + duel.bob.matches[0].corrections, 0)
        << pause.count();
  }
}

TEST_P(BoundedClock, AClientThatHungForTenSecondsPlaysOn) {
  Duel duel(table_for(2));
  duel.start();
  duel.ann.freeze(10s);
  duel.world.run_for(11s);
  EXPECT_NEAR(duel.ann.round().seats[0].tick, duel.bob.round().tick, 3);
  duel.ann.act(Action::hard_drop);
  duel.world.run_for(2s);
  EXPECT_EQ(duel.bob.round().seats[0].board.tally.pieces, 1);
  EXPECT_THAT(duel.ann.errors, IsEmpty());
}

using Seat = InEitherGeometry;
INSTANTIATE_TEST_SUITE_P(Geometries, Seat, both_geometries());

TEST_P(Seat, IsResumedAfterFiveSecondsWhileTheOldSocketStillLooksAlive) {
  v1::RoomSetup setup = table_for(2);
  setup.set_first_to(2);
  Duel duel(setup);
  duel.bob.session().set_driver(stacking_up());
  duel.start();
  duel.world.run_until([&] { return duel.ann.round().number == 2 && duel.ann.has_reached(0); });
  duel.bob.session().set_driver(stacking_up(10 * ticks_per_second));
  duel.ann.act(Action::hard_drop);
  duel.world.run_for(200ms);
  duel.ann.socket().cut();
  duel.world.run_for(5s);

  SimClient& back = duel.world.connect("ann");
  back.ask(requests::resume_seat(*duel.ann.session().seat()));
  duel.world.run_for(1s);
  EXPECT_EQ(back.me().id(), duel.ann.me().id());
  EXPECT_EQ(back.round().seats[0].player.wins(), 1U);
  EXPECT_EQ(back.own_board().tally.pieces, 1);
  back.act(Action::hard_drop);
  duel.world.finish({&back, &duel.bob});
  EXPECT_THAT(winners_of(back.matches[0]), ElementsAre("ann"));
  EXPECT_EQ(back.round_results.back().seats(0).tally().pieces(), 2U);
  EXPECT_EQ(outcome_of(back.matches[0]), outcome_of(duel.bob.matches[0]));
}

TEST_P(Seat, ResumedAfterTheMatchHasEndedStillBringsItsResult) {
  Duel duel(table_for(2, {{"gravity", "100"}, {"lock_ticks", "1"}, {"same_pieces", "false"}}));
  duel.start();
  duel.ann.socket().cut();
  duel.world.finish({&duel.bob});
  SimClient& back = duel.world.connect("ann");
  back.ask(requests::resume_seat(*duel.ann.session().seat()));
  duel.world.finish({&back});
  EXPECT_EQ(outcome_of(back.matches[0]), outcome_of(duel.bob.matches[0]));
}

TEST_P(Seat, IsGivenUpWithAMessageUnderRulesThatTheClientCannotRead) {
  Duel duel(table_for(2));
  duel.ann.on_message = [](v1::ServerMessage& message) {
    if (message.has_round_started())
      message.mutable_round_started()->mutable_rules()->add_settings()->set_name("wind");
  };
  duel.ann.ask(requests::start_match());
  duel.finish();
  EXPECT_EQ(duel.ann.errors.at(0).code(), v1::ERROR_CODE_VERSION);
}

TEST_P(Seat, TellsTheOldConnectionThatItWasReplaced) {
  Duel duel(table_for(2));
  SimClient& twin = duel.world.connect("ann");
  EXPECT_EQ(duel.world.refusal_of(twin, requests::resume_seat(*duel.ann.session().seat())),
            accepted);
  EXPECT_THAT(duel.ann.departures, ElementsAre(v1::LEAVE_REASON_REPLACED));
  EXPECT_TRUE(twin.session().is_host());
}

TEST_P(Seat, IsHeldForThirtySecondsWhileItsBoardPlaysOnAndThenForfeited) {
  Duel duel(table_for(2));
  duel.start();
  const v1::Joined seat = *duel.ann.session().seat();
  duel.ann.socket().close();
  duel.world.run_for(seat_hold_time - 1s);
  EXPECT_FALSE(duel.bob.room().members(0).connected());
  EXPECT_GT(duel.bob.round().seats[0].board.tally.pieces, 0);
  EXPECT_THAT(duel.bob.matches, IsEmpty());
  duel.world.run_for(2s);
  EXPECT_THAT(winners_of(duel.bob.matches.at(0)), ElementsAre("bob"));
  EXPECT_EQ(duel.world.refusal_of(duel.world.connect("ann"), requests::resume_seat(seat)),
            v1::ERROR_CODE_NO_SUCH_SEAT);
}

}  // namespace
}  // namespace linefall::sim
