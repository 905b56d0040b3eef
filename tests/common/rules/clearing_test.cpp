#include <gtest/gtest.h>

#include "tests/common/rules/drawn_game.hpp"

namespace linefall {
namespace {

using enum Action;

TEST(Collapse, KeepsTheRowBetweenTwoClearedRows) {
  DrawnGame game({"JJJJJJJJJ.",  //
                  "SS.SSSSSS.",  //
                  "LLLLLLLLL."},
                 "IT", {.flash_ticks = 0});
  game.play(bar_down_the_right);
  EXPECT_EQ(game.all<Locked>().at(0).full, 0b101);
  EXPECT_EQ(game.rows(), (Rows{".........I",  //
                               "SS.SSSSSSI"}));
}

TEST(Collapse, LeavesAFullRowThatThePieceDidNotTouch) {
  DrawnGame game({"JJJJJJJJJ.",  //
                  "##########"},
                 "IT", {.flash_ticks = 0});
  game.play(bar_down_the_right);
  EXPECT_EQ(game.state().counters.lines, 1);
  EXPECT_EQ(game.rows().back(), "##########");
}

TEST(Flash, FullRowsStayForExactlyItsLength) {
  for (Tick length = 1; length <= 120; ++length) {
    SCOPED_TRACE(length);
    DrawnGame game({"JJJ....LLL"}, "IT", {.flash_ticks = length});
    game.play({hard_drop});
    game.wait(length - 1);
    ASSERT_EQ(game.state().phase, Phase::flashing);
    ASSERT_EQ(game.rows(), Rows{"JJJIIIILLL"});
    game.wait(1);
    ASSERT_EQ(game.rows(), Rows{});
    ASSERT_TRUE(game.board.is_falling());
  }
}

TEST(Flash, IgnoresActions) {
  DrawnGame idle({"JJJ....LLL"}, "ITO");
  idle.play({hard_drop});
  DrawnGame busy = idle;
  idle.wait(1);
  busy.play({left, cw, hold, hard_drop});
  EXPECT_EQ(busy.state(), idle.state());
}

TEST(Flash, OfNoLengthGivesTheRestOfTheTickToTheNextPiece) {
  DrawnGame game({"JJJ....LLL"}, "IT", {.flash_ticks = 0});
  game.play({hard_drop, left_wall, hard_drop});
  EXPECT_EQ(game.piece().shape, Shape::t);
  EXPECT_EQ(game.piece().origin.x, 0);
  EXPECT_EQ(game.state().counters.pieces, 1) << "only one hard drop counts in a tick";
}

TEST(Entry, StartsWhenTheFlashEnds) {
  DrawnGame game({"JJJ....LLL"}, "IT", {.flash_ticks = 5, .entry_ticks = 3});
  game.play({hard_drop});
  game.wait(7);
  EXPECT_EQ(game.state().phase, Phase::entry);
  game.wait(1);
  EXPECT_TRUE(game.board.is_falling());
}

TEST(Entry, WaitsForAPieceThatIsNotKnown) {
  DrawnGame game({}, "");
  game.wait(3);
  EXPECT_EQ(game.state().phase, Phase::entry);
  EXPECT_EQ(game.all<Starved>().size(), 3);
  game.board.deal(Shape::s);
  game.wait(1);
  EXPECT_EQ(game.piece().shape, Shape::s);
}

TEST(Spin, ATurnIntoTheSlotSendsFourAndSurvivesTheHardDrop) {
  DrawnGame game({"####......",  //
                  "###...####",  //
                  "####.#####",  //
                  "#########."},
                 "TO");
  game.play({cw, sonic_drop, cw, hard_drop});
  const Locked lock = game.all<Locked>().at(0);
  EXPECT_EQ(lock.clear, (Clear{.lines = 2, .spin = Spin::full}));
  EXPECT_EQ(lock.attack, 4);
}

TEST(PerfectClear, IsAPacketOfItsOwn) {
  DrawnGame game(Rows(4, "#########."), "IT");
  game.play(bar_down_the_right);
  EXPECT_EQ(game.all<Locked>().at(0).sent, (Packets{4, 10}));
}

TEST(TopOut, APieceThatAppearsInTheStackBlocksOut) {
  DrawnGame game(Rows(21, "....#....."), "T");
  game.wait(1);
  EXPECT_EQ(game.state().ending, (Ending{0, EndReason::block_out}));
  EXPECT_TRUE(game.board.is_over());
  EXPECT_TRUE(game.all<Spawned>().empty());
}

TEST(TopOut, ALockWhollyAboveTheWellLocksOutOnlyIfTheRulesSaySo) {
  for (const bool lock_out : {true, false}) {
    DrawnGame game(Rows(20, "######...."), "OT", {.lock_out = lock_out});
    game.play({left_wall, hard_drop});
    ASSERT_EQ(game.board.is_over(), lock_out);
    if (lock_out) {
      EXPECT_EQ(game.state().ending.reason, EndReason::lock_out);
    }
  }
}

TEST(TopOut, ARowThatCannotRisePushesOutAndStaysInTheQueue) {
  DrawnGame game(Rows(38, "#........."), "OT");
  game.board.receive({.rows = 5, .hole = 3, .ripe = 0});
  game.play({hard_drop});
  EXPECT_EQ(game.state().ending.reason, EndReason::push_out);
  EXPECT_EQ(game.state().counters.received, 2);
  EXPECT_EQ(game.state().incoming.rows(), 3);
}

TEST(TopOut, NothingButTheTickChangesAfterwards) {
  DrawnGame game(Rows(21, "....#....."), "TO");
  game.wait(1);
  BoardState expected = game.state();
  game.board.receive({.rows = 1});
  game.board.forfeit();
  game.play({hold, hard_drop});
  ++expected.tick;
  EXPECT_EQ(game.state(), expected);
}

}  // namespace
}  // namespace linefall
