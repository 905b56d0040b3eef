// SDL's virtual joysticks stand in for the devices.

#include "client/desktop/gamepad_devices.hpp"

#include <SDL.h>
#include <gmock/gmock.h>

#include "tests/support/temp_folder.hpp"

namespace linefall::client {
namespace {

class VirtualPad {
 public:
  // SDL has a layout for its own virtual gamepad, and none for any other kind.
  explicit VirtualPad(SDL_JoystickType type = SDL_JOYSTICK_TYPE_GAMECONTROLLER)
      : joystick_(
            SDL_JoystickOpen(SDL_JoystickAttachVirtual(type, SDL_CONTROLLER_AXIS_MAX, 15, 1))) {}
  VirtualPad(const VirtualPad&) = delete;
  VirtualPad& operator=(const VirtualPad&) = delete;
  ~VirtualPad() {
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
      if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(joystick_))
        SDL_JoystickDetachVirtual(index);
    }
    SDL_JoystickClose(joystick_);
  }

  void press(int button, Uint8 state = SDL_PRESSED) const {
    SDL_JoystickSetVirtualButton(joystick_, button, state);
  }
  void push(int axis, Sint16 value) const { SDL_JoystickSetVirtualAxis(joystick_, axis, value); }
  void point_hat(Uint8 direction) const { SDL_JoystickSetVirtualHat(joystick_, 0, direction); }
  std::string guid() const {
    std::array<char, 33> text{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick_), text.data(), text.size());
    return text.data();
  }

 private:
  SDL_Joystick* joystick_;
};

struct SdlGamepads : testing::Test {
  using Changes = std::vector<KeyChange>;
  Changes poll(bool has_focus = true) { return devices.take_changes(has_focus, {}); }

  GamepadDevices devices;
};

TEST_F(SdlGamepads, APadThatIsPluggedInHasTheKeysThatBindingsName) {
  EXPECT_EQ(poll(), Changes{});
  const VirtualPad pad;
  EXPECT_EQ(poll(), Changes{});
  for (const auto& [button, key] :
       std::map<int, Key>{{SDL_CONTROLLER_BUTTON_A, Key::pad_a},
                          {SDL_CONTROLLER_BUTTON_Y, Key::pad_y},
                          {SDL_CONTROLLER_BUTTON_BACK, Key::pad_back},
                          {SDL_CONTROLLER_BUTTON_START, Key::escape},
                          {SDL_CONTROLLER_BUTTON_LEFTSTICK, Key::pad_stick_press},
                          {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Key::pad_right_bumper},
                          {SDL_CONTROLLER_BUTTON_DPAD_UP, Key::pad_up},
                          {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Key::pad_down}}) {
    pad.press(button);
    EXPECT_EQ(poll(), (Changes{{key, true}})) << name_of(key);
    pad.press(button, SDL_RELEASED);
    EXPECT_EQ(poll(), (Changes{{key, false}})) << name_of(key);
  }
  for (const auto& [axis, key] :
       std::map<int, Key>{{SDL_CONTROLLER_AXIS_LEFTY, Key::pad_down},
                          {SDL_CONTROLLER_AXIS_RIGHTX, Key::pad_look_right},
                          {SDL_CONTROLLER_AXIS_TRIGGERLEFT, Key::pad_left_trigger}}) {
    pad.push(axis, SDL_JOYSTICK_AXIS_MAX);
    EXPECT_EQ(poll(), (Changes{{key, true}})) << name_of(key);
  }
}

TEST_F(SdlGamepads, OneThatTheDatabaseLacksIsReadAsAnXboxPad) {
  const VirtualPad pad(SDL_JOYSTICK_TYPE_ARCADE_STICK);
  ASSERT_EQ(SDL_IsGameController(SDL_NumJoysticks() - 1), SDL_FALSE);
  EXPECT_EQ(poll(), Changes{});
  pad.press(4);
  pad.point_hat(SDL_HAT_DOWN);
  EXPECT_THAT(poll(), testing::UnorderedElementsAre(KeyChange{Key::pad_left_bumper, true},
                                                    KeyChange{Key::pad_down, true}));
}

TEST_F(SdlGamepads, NothingIsDownWithoutTheFocus) {
  const VirtualPad pad;
  poll();
  pad.press(SDL_CONTROLLER_BUTTON_A);
  poll();
  pad.press(SDL_CONTROLLER_BUTTON_B);
  EXPECT_EQ(poll(false), (Changes{{Key::pad_a, false}}));
  EXPECT_EQ(poll(true), Changes{});
}

TEST_F(SdlGamepads, ASecondPadSteersOnlyOnceTheFirstIsUnplugged) {
  std::optional<VirtualPad> first(std::in_place);
  std::optional<VirtualPad> spare(std::in_place);
  const VirtualPad second;
  poll();
  first->press(SDL_CONTROLLER_BUTTON_A);
  EXPECT_EQ(poll(), (Changes{{Key::pad_a, true}}));
  second.press(SDL_CONTROLLER_BUTTON_B);
  spare.reset();
  EXPECT_EQ(poll(), Changes{});
  first.reset();
  EXPECT_EQ(poll(), (Changes{{Key::pad_a, false}}));
  second.press(SDL_CONTROLLER_BUTTON_X);
  EXPECT_EQ(poll(), (Changes{{Key::pad_x, true}}));
}

TEST_F(SdlGamepads, APlayersOwnMappingsWinAndABadLineCostsOnlyItself) {
  const VirtualPad pad;
  const test::TempFolder profile;
  devices.add_mappings(profile.path() / gamepad_mappings_name);
  const auto file =
      profile.write(gamepad_mappings_name, "\xEF\xBB\xBF# Mine\r\n\r\nmy pad\r\n " + pad.guid() +
                                               ",Mine,y:b0 \r\n" + pad.guid() +
                                               ",Elsewhere,x:b0,platform:Android,\r\n");
  EXPECT_THAT(
      [&] { devices.add_mappings(file); },
      testing::ThrowsMessage<std::exception>(testing::StartsWith("gamecontrollerdb.txt:3: ")));
  poll();
  pad.press(0);
  EXPECT_EQ(poll(), (Changes{{Key::pad_y, true}}));
}

}  // namespace
}  // namespace linefall::client
