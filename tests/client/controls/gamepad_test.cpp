#include "client/controls/gamepad.hpp"

#include <gmock/gmock.h>

#include "tests/client/controls/polled_board.hpp"

namespace linefall::client {
namespace {

using KeyChanges = std::vector<KeyChange>;

TEST(Gamepad, AStickIsAKeyThatTremblingDoesNotTap) {
  Gamepad pad;
  EXPECT_EQ(pad.set_axis(Axis::stick_x, -50), KeyChanges{});
  EXPECT_EQ(pad.set_axis(Axis::stick_x, -70), (KeyChanges{{Key::pad_left, true}}));
  EXPECT_EQ(pad.set_axis(Axis::stick_x, -50), KeyChanges{});
  EXPECT_EQ(pad.set_axis(Axis::stick_x, -70), KeyChanges{});
  EXPECT_EQ(pad.set_axis(Axis::stick_x, 100),
            (KeyChanges{{Key::pad_left, false}, {Key::pad_right, true}}));
  EXPECT_EQ(pad.set_axis(Axis::stick_x, 0), (KeyChanges{{Key::pad_right, false}}));
}

TEST(Gamepad, ATriggerAtRestAndAnUnknownButtonPressNothing) {
  Gamepad pad;
  EXPECT_EQ(pad.set_axis(Axis::right_trigger, -100), KeyChanges{});
  EXPECT_EQ(pad.set_button(31, true), KeyChanges{});
  EXPECT_EQ(pad.set_axis(Axis::right_trigger, 100), (KeyChanges{{Key::pad_right_trigger, true}}));
}

TEST(Gamepad, UnpluggedWithAButtonDownLeavesNothingHeld) {
  Gamepad pad;
  pad.set_axis(Axis::dpad_y, 100);
  pad.set_button(0, true);
  EXPECT_EQ(pad.unplug(), (KeyChanges{{Key::pad_down, false}, {Key::pad_a, false}}));
  EXPECT_EQ(pad.unplug(), KeyChanges{});
}

TEST(PitBindings, GiveEachActionAKeyAndAButton) {
  std::map<Action, std::vector<bool>> devices;
  for (const auto& [key, action] : Handling{}.pit_bindings)
    devices[action].push_back(is_on_gamepad(key));
  EXPECT_EQ(devices.size(), 13U);
  for (const auto& [action, on_gamepad] : devices)
    EXPECT_THAT(on_gamepad, testing::ElementsAre(false, true));
}

TEST(PitBindings, RepeatAShiftInDepthUntilThePitIsLeft) {
  Controller controller;
  controller.set_in_pit(true, {});
  controller.press(Key::up, {});
  const Time delay = Handling{}.shift_delay;
  EXPECT_THAT(actions_by(controller, delay),
              testing::ElementsAre(TimedAction{Action::back}, TimedAction{Action::back, delay}));
  controller.set_in_pit(false, delay);
  EXPECT_THAT(actions_by(controller, 2 * delay), testing::IsEmpty());
}

}  // namespace
}  // namespace linefall::client
