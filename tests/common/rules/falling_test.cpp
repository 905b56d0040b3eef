#include <gtest/gtest.h>

#include "tests/common/rules/drawn_game.hpp"

namespace linefall {
namespace {

using enum Action;

// Repeats `cycle`, one entry a tick, and returns how many ticks the piece lasted.
Tick ticks_until_lock(DrawnGame& game, const std::vector<Actions>& cycle) {
  constexpr Tick forever = 10'000;
  Tick ticks = 0;
  while (game.state().counters.pieces == 0 && ticks < forever) {
    game.play(cycle[ticks++ % cycle.size()]);
  }
  return ticks;
}

TEST(Gravity, CarriesItsFractionsFromTickToTick) {
  DrawnGame game({}, "T", {.gravity = 1200});
  game.wait(49);
  EXPECT_EQ(game.piece().lowest_layer(), 19);
  game.wait(1);
  EXPECT_EQ(game.piece().lowest_layer(), 18);
  game.wait(500);
  EXPECT_EQ(game.piece().lowest_layer(), 8);
}

TEST(Gravity, AtItsHighestLandsAPieceInOneTick) {
  DrawnGame game({}, "T", {.gravity = max_gravity});
  game.wait(1);
  EXPECT_EQ(game.piece().lowest_layer(), 0);
}

TEST(LockDelay, LocksARestingPieceOnTime) {
  DrawnGame game({}, "TO", {.lock_ticks = 7});
  EXPECT_EQ(ticks_until_lock(game, {{sonic_drop}}), 7);
}

TEST(LockDelay, IsRestartedOnlyAsOftenAsTheRulesAllow) {
  DrawnGame game({}, "TO", {.lock_ticks = 10, .lock_resets = 3});
  EXPECT_EQ(ticks_until_lock(game, {{left, sonic_drop}, {right}}), 3 + 10);
}

TEST(LockDelay, IsNotRestartedByABlockedShift) {
  DrawnGame game({}, "TO", {.lock_ticks = 10});
  EXPECT_EQ(ticks_until_lock(game, {{left_wall, sonic_drop}, {left}}), 10);
}

TEST(LockDelay, RefillsItsResetsOnALowerRow) {
  DrawnGame game({"######...."}, "OT", {.lock_ticks = 10, .lock_resets = 1});
  game.play({sonic_drop});
  game.play({right_wall});
  ASSERT_EQ(game.state().falling.resets_used, 1);
  game.play({soft_drop});
  EXPECT_EQ(game.state().falling.resets_used, 0);
}

TEST(Stalling, APieceThatSlidesOnAndOffALedgeLocks) {
  DrawnGame game({"#####....."}, "OT", {.gravity = 0, .piece_ticks = 0});
  game.play({sonic_drop});
  EXPECT_LT(ticks_until_lock(game, {{right}, {left}}), 100);
}

TEST(Stalling, APieceThatIsKickedUpwardWithoutEndLocks) {
  DrawnGame game({}, "TO", {.piece_ticks = 0});
  game.play({sonic_drop});
  game.play({cw});
  ASSERT_EQ(game.piece().origin.y, 0) << "the floor kicked it up";
  EXPECT_LT(ticks_until_lock(game, {{ccw}, {sonic_drop, cw}}), 100);
}

TEST(Stalling, TheTimeLimitDropsAPieceThatNeverRestsAndHoldDoesNotRestartIt) {
  DrawnGame game({}, "TOI", {.gravity = 0, .piece_ticks = 100});
  game.wait(60);
  EXPECT_EQ(ticks_until_lock(game, {{hold}}), 40);
  EXPECT_EQ(game.rows(), (Rows{"....OO....",  //
                               "....OO...."}));
}

TEST(Hold, WorksOnceBetweenLocks) {
  DrawnGame game({}, "TOIS");
  game.play({hold, hold});
  EXPECT_EQ(game.state().held, Shape::t);
  EXPECT_EQ(game.piece().shape, Shape::o);
  game.play({hard_drop, hold});
  EXPECT_EQ(game.state().held, Shape::i);
  EXPECT_EQ(game.piece().shape, Shape::t);
}

TEST(Hold, IsIgnoredWhenItIsOffOrTheNextPieceIsNotKnown) {
  for (DrawnGame game : {DrawnGame({}, "TO", {.hold = false}), DrawnGame({}, "T")}) {
    game.play({hold});
    EXPECT_EQ(game.state().held, std::nullopt);
    EXPECT_EQ(game.piece().shape, Shape::t);
  }
}

TEST(Turns, AHalfTurnExistsOnlyUnderSrsPlus) {
  for (const Kicks kicks : {Kicks::none, Kicks::srs, Kicks::srs_plus}) {
    DrawnGame game({}, "T", {.kicks = kicks});
    game.play({flip});
    EXPECT_EQ(game.piece().orientation == Orientation::south, kicks == Kicks::srs_plus);
  }
}

TEST(Turns, WithoutKicksATurnIntoTheWallIsRefused) {
  DrawnGame game({}, "T", {.kicks = Kicks::none});
  game.play({cw, left_wall, ccw});
  EXPECT_EQ(game.piece().orientation, Orientation::east);
}

TEST(Actions, ThoseOfThePitDoNothingInTheFlatGame) {
  DrawnGame idle({}, "T");
  DrawnGame busy = idle;
  idle.wait(1);
  busy.play({front, back, turn_back, turn_front, turn_left, turn_right});
  EXPECT_EQ(busy.state(), idle.state());
}

}  // namespace
}  // namespace linefall
