// Real keys in a text field. xdotool takes a number as an X keycode, which is a position.

#include <gmock/gmock.h>

#include "client/ui/toolkit/theme.hpp"
#include "tests/e2e/desktop/room_observer.hpp"
#include "tests/e2e/desktop/virtual_screen.hpp"
#include "tests/support/server_process.hpp"

namespace linefall::test {
namespace {

TEST(DesktopTyping, DeadKeysComposeAndTheClipboardKeysEditALineOfChat) {
  constexpr const char* german_acute = "21";
  constexpr client::Point chat_edge{600, 416};
  const ServerProcess server;
  const VirtualScreen screen;
  screen.set_layout({"de", "-option", "compose:rctrl"});
  const Process player(screen.client_command({"--server", server.address(), "--room", "den"}));
  ASSERT_TRUE(shows(screen, {820, 146}, client::ui::Theme{}.accent)) << player.errors();
  RoomObserver observer(server.address(), "den");
  screen.xdotool({"mousemove", "600", "430", "click", "1"});
  ASSERT_TRUE(shows(screen, chat_edge, client::ui::Theme{}.accent));

  // A key that has been part of a composition must work afterwards: here A, with Ctrl.
  screen.xdotool(
      {"key", "x", german_acute, "a", "Multi_key", "o", "e", "Home", "Delete", "ctrl+a", "ctrl+c"});
  const Command read_clipboard{{"xclip", "-o", "-selection", "clipboard"},
                               screen.client_command({}).environment};
  ASSERT_TRUE(eventually([&] { return run_to_end(read_clipboard).output == "áœ"; }));
  screen.xdotool({"key", "End", "space", "ctrl+v", "ctrl+BackSpace", "ctrl+z", "shift+Left",
                  "Delete", "Return"});
  EXPECT_TRUE(observer.receives_chat("áœ á"));
}

}  // namespace
}  // namespace linefall::test
