#include "common/rules/placings.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace linefall {
namespace {

BoardState alive_before(Tick tick) { return {.tick = tick, .stack = Stack()}; }

BoardState out_on(Tick tick, EndReason reason = EndReason::block_out) {
  return {.tick = tick + 1, .stack = Stack(), .phase = Phase::over, .ending = {tick, reason}};
}

using Team = std::vector<BoardState>;
using Places = std::vector<int>;

Places settled(Placings& placings, const std::vector<Team>& teams) {
  std::vector<Progress> sides;
  for (const Team& team : teams) {
    Progress& progress = sides.emplace_back();
    for (const BoardState& board : team) progress.include(board);
  }
  placings.settle(sides);
  Places places(teams.size());
  for (int side = 0; side < std::ssize(teams); ++side) places[side] = placings.place_of(side);
  return places;
}

TEST(Placings, WaitUntilTheOtherBoardHasRunTheTickOfTheTopOut) {
  Placings placings(2);
  EXPECT_EQ(settled(placings, {{out_on(100)}, {alive_before(100)}}), (Places{0, 0}));
  EXPECT_FALSE(placings.is_decided());
  EXPECT_EQ(settled(placings, {{out_on(100)}, {alive_before(101)}}), (Places{2, 1}));
  EXPECT_EQ(placings.winner(), 1);
}

TEST(Placings, GoByTheTickAndNotByWhoWasReportedFirst) {
  Placings placings(2);
  settled(placings, {{out_on(100)}, {alive_before(60)}});
  EXPECT_EQ(settled(placings, {{out_on(100)}, {out_on(90)}}), (Places{1, 2}));
}

TEST(Placings, TheLastTwoOutOnOneTickDraw) {
  Placings placings(3);
  EXPECT_EQ(settled(placings, {{out_on(50)}, {out_on(9)}, {out_on(50)}}), (Places{1, 3, 1}));
  EXPECT_TRUE(placings.is_decided());
  EXPECT_EQ(placings.winner(), std::nullopt);
}

TEST(Placings, ForfeitsAreSettledAtOnce) {
  Placings placings(3);
  const BoardState left = out_on(500, EndReason::forfeit);
  EXPECT_EQ(settled(placings, {{left}, {alive_before(480)}, {left}}), (Places{2, 1, 2}));
}

TEST(Placings, ATeamLastsAsLongAsItsLastBoard) {
  Placings placings(2);
  const Team rivals{out_on(70), out_on(80)};
  EXPECT_EQ(settled(placings, {{out_on(10), alive_before(75)}, rivals}), (Places{0, 0}));
  EXPECT_EQ(settled(placings, {{out_on(10), out_on(81)}, rivals}), (Places{1, 2}));
}

}  // namespace
}  // namespace linefall
