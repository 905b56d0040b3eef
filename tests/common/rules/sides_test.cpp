// Which seats share a side.
#include "common/rules/sides.hpp"

#include <gmock/gmock.h>

namespace linefall {
namespace {

TEST(Sides, AreTeamsOrLonePlayersInTheOrderOfTheirFirstSeats) {
  using testing::ElementsAre;
  EXPECT_THAT(sides_of(std::vector{0, 0, 0}, std::identity{}), ElementsAre(0, 1, 2));
  EXPECT_THAT(sides_of(std::vector{2, 1, 2, 1}, std::identity{}), ElementsAre(0, 1, 0, 1));
  EXPECT_THAT(sides_of(std::vector{0, 8, 0, 8, 1}, std::identity{}), ElementsAre(0, 1, 2, 1, 3));
}

}  // namespace
}  // namespace linefall
