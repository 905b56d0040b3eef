#include "server/compete/glicko2.hpp"

#include <gtest/gtest.h>

#include <array>

namespace linefall::server::glicko2 {
namespace {

TEST(Glicko2, GivesTheWorkedExampleOfGlickmansPaper) {
  const std::array games{Game{{1400, 30}, 1}, Game{{1550, 100}, 0}, Game{{1700, 300}, 0}};
  const Rating after = after_games({1500, 200, 0.06}, games);
  // The paper rounds as it goes, so its last digits may be one off.
  EXPECT_NEAR(after.value, 1464.06, 0.01);
  EXPECT_NEAR(after.deviation, 151.52, 0.01);
  EXPECT_NEAR(after.volatility, 0.05999, 0.00001);
  EXPECT_LT(after.volatility, 0.06);
}

TEST(Glicko2, AnUpsetRaisesTheVolatility) {
  const std::array upset{Game{{2400, 30}, 1}};
  EXPECT_GT(after_games({1200, 50, 0.06}, upset).volatility, 0.06);
}

TEST(Glicko2, RestOnlyWidensTheDeviationUpToANewcomers) {
  const Rating rating{1800, 60, 0.06};
  EXPECT_NEAR(after_rest(rating, 1).deviation, 60.90, 0.01);
  EXPECT_EQ(after_rest(rating, 1).value, 1800);
  EXPECT_EQ(after_rest(rating, 1e6).deviation, max_deviation);
  EXPECT_EQ(after_rest(rating, -5).deviation, 60) << "the clock was set back";
}

TEST(Glicko2, StaysInBoundsThroughLongRunsOfWinsAndLosses) {
  Rating one;
  Rating other;
  for (int game = 0; game < 50'000; ++game) {
    const double score = game / 500 % 2;
    const Rating next = after_games(one, std::array{Game{other, score}});
    other = after_games(other, std::array{Game{one, 1 - score}});
    one = next;
    ASSERT_NEAR(one.value, 1500, 1500) << game;
  }
}

}  // namespace
}  // namespace linefall::server::glicko2
