#include "client/controls/wheel.hpp"

#include <gmock/gmock.h>

namespace linefall::client {
namespace {

using namespace std::chrono_literals;

TEST(Wheel, EachClickIsANotchAndNothingElseOfAWheelIs) {
  Wheel wheel;
  EXPECT_EQ(wheel.turn(0, 1, 1ms), true);
  EXPECT_EQ(wheel.turn(0, 1, 2ms), true);
  EXPECT_EQ(wheel.turn(0, -1, 3ms), false);
  EXPECT_EQ(wheel.turn(0, 0, 1s), std::nullopt);
  EXPECT_EQ(wheel.turn(3, 1, 2s), std::nullopt);
}

TEST(Wheel, SmallStepsAddUpUntilAPauseOrATurnBack) {
  Wheel wheel;
  EXPECT_EQ(wheel.turn(0, 0.6F, 10ms), std::nullopt);
  EXPECT_EQ(wheel.turn(0, 0.6F, 1000ms), std::nullopt);
  EXPECT_EQ(wheel.turn(0, -0.6F, 1010ms), std::nullopt);
  EXPECT_EQ(wheel.turn(0, -0.6F, 1020ms), false);
}

TEST(Wheel, AFlickOfATouchpadDoesNotRace) {
  Wheel wheel;
  int notches = 0;
  for (Time now{}; now < 600ms; now += 10ms)
    notches += wheel.turn(0, 1.3F, now).has_value() ? 1 : 0;
  EXPECT_EQ(notches, 4);
}

}  // namespace
}  // namespace linefall::client
