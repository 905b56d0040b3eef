#include <gtest/gtest.h>

#include "tests/common/rules/drawn_game.hpp"

namespace linefall {
namespace {

using enum Action;

TEST(Garbage, RisesOldestFirstUpToTheCap) {
  DrawnGame game({}, "IT", {.garbage_cap = 3});
  game.board.receive({.rows = 1, .hole = 0});
  game.board.receive({.rows = 4, .hole = 9});
  game.play({hard_drop});
  EXPECT_EQ(game.rows(), (Rows{"...IIII...",  //
                               ".GGGGGGGGG",  //
                               "GGGGGGGGG.",  //
                               "GGGGGGGGG."}));
  EXPECT_EQ(game.state().incoming.rows(), 2);
}

TEST(Garbage, APacketThatIsNotRipeHoldsBackThoseBehindIt) {
  DrawnGame game({}, "IIT");
  game.board.receive({.rows = 1, .ripe = 1});
  game.board.receive({.rows = 1, .ripe = 0});
  game.play({hard_drop});
  EXPECT_EQ(game.state().counters.received, 0);
  game.play({hard_drop});
  EXPECT_EQ(game.state().counters.received, 2);
}

TEST(Garbage, IsCancelledRipeOrNotAndTheRestIsSent) {
  DrawnGame game({"#########.",  //
                  "#########.",  //
                  "#########.",  //
                  "#########.",  //
                  ".#########"},
                 "IT");
  game.board.receive({.rows = 1, .ripe = 0});
  game.board.receive({.rows = 2, .ripe = 500});
  game.play(bar_down_the_right);
  EXPECT_EQ(game.all<Locked>().at(0).attack, 4);
  EXPECT_EQ(game.all<Locked>().at(0).sent, Packets{1});
  EXPECT_EQ(game.state().incoming.rows(), 0);
}

TEST(Garbage, RipeOnTheTickOfAClearWaitsForALockThatClearsNothing) {
  DrawnGame game({"#########.",  //
                  "#########."},
                 "IOT");
  game.board.receive({.rows = 3, .hole = 2, .ripe = 0});
  game.play(bar_down_the_right);
  game.wait(game.board.rules().flash_ticks);
  EXPECT_EQ(game.state().incoming.rows(), 2);
  EXPECT_TRUE(game.all<Rose>().empty());
  game.play({hard_drop});
  EXPECT_EQ(game.rows(), (Rows{"....OO...I",  //
                               "....OO...I",  //
                               "GG.GGGGGGG",  //
                               "GG.GGGGGGG"}));
}

TEST(Garbage, WithTheLastResetAndAHardDropOnOneTickLocksThePieceOnce) {
  DrawnGame game({}, "OTS", {.lock_ticks = 2, .lock_resets = 1});
  game.board.receive({.rows = 1, .hole = 0, .ripe = 1});
  game.play({sonic_drop});
  const std::int64_t score_of_the_drop = game.state().counters.score;
  game.play({left, hard_drop});
  EXPECT_EQ(game.all<Locked>().size(), 1);
  EXPECT_EQ(game.state().counters.score, score_of_the_drop);
  EXPECT_EQ(game.rows(), (Rows{"...OO.....",  //
                               "...OO.....",  //
                               ".GGGGGGGGG"}));
}

TEST(Garbage, BeyondTheLastPacketJoinsIt) {
  Incoming incoming;
  for (int packet = 0; packet < max_waiting_packets; ++packet) {
    incoming.add({.rows = 1, .hole = 2, .ripe = 10});
  }
  incoming.add({.rows = 5, .hole = 7, .ripe = 99});
  EXPECT_EQ(incoming.rows(), max_waiting_packets + 5);
  EXPECT_EQ(incoming.packets().back(), (Garbage{.rows = 6, .hole = 2, .ripe = 10}));
}

}  // namespace
}  // namespace linefall
