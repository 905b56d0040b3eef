#include "client/controls/controller.hpp"

#include <gmock/gmock.h>

#include "tests/client/controls/polled_board.hpp"

namespace linefall::client {
namespace {

using namespace std::chrono_literals;
using enum Action;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

Controller slow_controller() {
  return Controller({.shift_delay = 100ms, .shift_interval = 20ms, .soft_drop_interval = 50ms});
}

TimedAction at(Time time, Action action) { return {action, time}; }

TEST(Controller, AHeldShiftStepsOnceThenRepeatsAfterTheDelay) {
  Controller controller = slow_controller();
  controller.press(Key::left, 0ms);
  EXPECT_THAT(actions_by(controller, 99ms), ElementsAre(at(0ms, left)));
  controller.release(Key::left, 130ms);
  EXPECT_THAT(actions_by(controller, 300ms), ElementsAre(at(100ms, left), at(120ms, left)));
}

TEST(Controller, AButtonOnTheScreenRepeatsLikeAKeyThoughNoKeyIsBound) {
  Controller controller({.bindings = {}, .shift_delay = 100ms, .shift_interval = 20ms});
  controller.press_button(left, 0ms);
  controller.press_button(left, 50ms);
  controller.release_button(left, 130ms);
  EXPECT_THAT(actions_by(controller, 300ms),
              ElementsAre(at(0ms, left), at(100ms, left), at(120ms, left)));
}

TEST(Controller, SoftDropAndShiftRepeatSideBySideInOrderOfTime) {
  Controller controller = slow_controller();
  controller.press(Key::right, 0ms);
  controller.press(Key::down, 10ms);
  EXPECT_THAT(actions_by(controller, 125ms),
              ElementsAre(at(0ms, right), at(10ms, soft_drop), at(60ms, soft_drop),
                          at(100ms, right), at(110ms, soft_drop), at(120ms, right)));
}

TEST(Controller, GivesTheSameActionsAtAnyFrameRate) {
  const auto held_for_a_second = [](int frames_per_second) {
    Controller controller = slow_controller();
    controller.press(Key::right, 0ms);
    controller.press(Key::down, 0ms);
    std::vector<TimedAction> all;
    for (int frame = 1; frame <= frames_per_second; ++frame) {
      const auto actions = actions_by(controller, Time{1s} * frame / frames_per_second);
      all.insert(all.end(), actions.begin(), actions.end());
    }
    return all;
  };
  EXPECT_EQ(held_for_a_second(60).size(), 47 + 21);
  EXPECT_EQ(held_for_a_second(30), held_for_a_second(60));
  EXPECT_EQ(held_for_a_second(240), held_for_a_second(60));
}

TEST(Controller, ATapOfTheOppositeKeyStepsOnceAndThenTheHeldKeyResumes) {
  Controller controller = slow_controller();
  controller.press(Key::right, 0ms);
  actions_by(controller, 205ms);
  controller.press(Key::left, 205ms);
  controller.release(Key::left, 250ms);
  EXPECT_THAT(actions_by(controller, 375ms),
              ElementsAre(at(205ms, left), at(350ms, right), at(370ms, right)));
}

TEST(Controller, LettingGoOfTheOlderKeyLeavesTheNewerOneAlone) {
  Controller controller = slow_controller();
  controller.press(Key::right, 0ms);
  controller.press(Key::left, 10ms);
  controller.release(Key::right, 90ms);
  EXPECT_THAT(actions_by(controller, 115ms),
              ElementsAre(at(0ms, right), at(10ms, left), at(110ms, left)));
}

TEST(Controller, KeepsTheOrderOfKeysWithinOneTick) {
  Controller controller = slow_controller();
  controller.press(Key::space, 0ms);
  controller.press(Key::left, 3ms);
  controller.press(Key::c, 4ms);
  controller.press(Key::x, 4ms);
  EXPECT_THAT(actions_by(controller, 16ms),
              ElementsAre(at(0ms, hard_drop), at(3ms, left), at(4ms, hold), at(4ms, cw)));
}

TEST(Controller, TheSystemsKeyRepeatNeverCounts) {
  Controller controller = slow_controller();
  for (Time now = 0ms; now < 1s; now += 30ms) controller.press(Key::space, now);
  EXPECT_THAT(actions_by(controller, 1s), ElementsAre(at(0ms, hard_drop)));
}

TEST(Controller, LosingTheFocusReleasesEverything) {
  Controller controller = slow_controller();
  controller.press(Key::right, 0ms);
  controller.press(Key::down, 0ms);
  actions_by(controller, 10ms);
  controller.release_all(10ms);
  EXPECT_THAT(actions_by(controller, 500ms), IsEmpty());
  controller.press(Key::right, 600ms);
  EXPECT_THAT(actions_by(controller, 600ms), ElementsAre(at(600ms, right)));
}

TEST(Controller, AHardDropFirstPressedAfterTheWindowWasRemadeDropsOnePiece) {
  Controller controller = slow_controller();
  controller.release_all(0ms);
  for (Time now = 10ms; now < 1s; now += 30ms) controller.press(Key::space, now);
  EXPECT_THAT(actions_by(controller, 1s), ElementsAre(at(10ms, hard_drop)));
}

TEST(Controller, KeysThatGoToAMenuMoveNothingEvenOnceItCloses) {
  Controller controller = slow_controller();
  controller.press(Key::right, 0ms);
  actions_by(controller, 10ms);
  controller.set_enabled(false, 10ms);
  controller.press(Key::space, 20ms);
  controller.set_enabled(true, 30ms);
  controller.press(Key::space, 40ms);
  EXPECT_THAT(actions_by(controller, 500ms), IsEmpty());
}

TEST(Controller, ASleepDoesNotEndInAFloodOfRepeats) {
  Controller controller = slow_controller();
  controller.press(Key::right, 0ms);
  controller.press(Key::down, 0ms);
  EXPECT_LE(actions_by(controller, 1h).size(), max_actions_per_tick);
}

}  // namespace
}  // namespace linefall::client
