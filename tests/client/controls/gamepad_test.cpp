#include "client/controls/gamepads.hpp"

#include <gmock/gmock.h>

#include "tests/client/controls/polled_board.hpp"

namespace linefall::client {
namespace {

using KeyChanges = std::vector<KeyChange>;

struct FocusedGamepads : testing::Test {
  FocusedGamepads() { pads.set_focus(true); }
  KeyChanges move(PadControl control, float value) { return pads.move(0, control, value, {}); }

  Gamepads pads;
};

TEST_F(FocusedGamepads, AStickIsAKeyThatTremblingDoesNotTap) {
  EXPECT_EQ(move(PadControl::stick_x, -0.5F), KeyChanges{});
  EXPECT_EQ(move(PadControl::stick_x, -0.7F), (KeyChanges{{Key::pad_left, true}}));
  EXPECT_EQ(move(PadControl::stick_x, -0.5F), KeyChanges{});
  EXPECT_EQ(move(PadControl::stick_x, -0.7F), KeyChanges{});
  EXPECT_EQ(move(PadControl::stick_x, 1),
            (KeyChanges{{Key::pad_left, false}, {Key::pad_right, true}}));
  EXPECT_EQ(move(PadControl::stick_x, 0), (KeyChanges{{Key::pad_right, false}}));
}

TEST_F(FocusedGamepads, AKeyOfBothTheStickAndTheDpadIsDownUntilBothLetGo) {
  EXPECT_EQ(move(PadControl::down, 1), (KeyChanges{{Key::pad_down, true}}));
  EXPECT_EQ(move(PadControl::stick_y, 1), KeyChanges{});
  EXPECT_EQ(move(PadControl::down, 0), KeyChanges{});
  EXPECT_EQ(move(PadControl::stick_y, 0), (KeyChanges{{Key::pad_down, false}}));
}

TEST_F(FocusedGamepads, AnotherTakesOverOnlyFromOneThatIsLeftAlone) {
  move(PadControl::a, 1);
  EXPECT_EQ(pads.move(1, PadControl::b, 1, gamepad_takeover_delay / 2), KeyChanges{});
  EXPECT_EQ(pads.move(1, PadControl::stick_x, 0.2F, gamepad_takeover_delay), KeyChanges{});
  EXPECT_EQ(pads.move(1, PadControl::x, 1, gamepad_takeover_delay),
            (KeyChanges{{Key::pad_a, false}, {Key::pad_x, true}}));
  EXPECT_EQ(pads.move(0, PadControl::y, 1, gamepad_takeover_delay), KeyChanges{});
}

TEST_F(FocusedGamepads, AStickHeldWhileTheFocusReturnsPressesNothing) {
  pads.set_focus(false);
  EXPECT_EQ(move(PadControl::stick_y, -0.9F), KeyChanges{});
  pads.set_focus(true);
  EXPECT_EQ(move(PadControl::stick_y, -1), KeyChanges{});
  EXPECT_EQ(move(PadControl::stick_y, 0), KeyChanges{});
  EXPECT_EQ(move(PadControl::stick_y, -1), (KeyChanges{{Key::pad_up, true}}));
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
