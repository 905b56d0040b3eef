#include <gmock/gmock.h>

#include "client/ui/toolkit/theme.hpp"
#include "tests/e2e/desktop/virtual_screen.hpp"
#include "tests/support/wait.hpp"

namespace linefall::test {
namespace {

TEST(DesktopViewer, OpensAFileSeeksByDraggingAndCopiesAFumen) {
  constexpr client::Point start_of_timeline{135, 500};
  constexpr client::Point late_on_timeline{800, 500};
  const client::ui::Theme colours;
  const VirtualScreen screen;
  const Command command =
      screen.client_command({"--replay", LINEFALL_TEST_DATA "/replays/format-1-duel.lfr"});
  const Process viewer(command);
  ASSERT_TRUE(shows(screen, start_of_timeline, colours.accent)) << viewer.errors();
  screen.xdotool({"key", "space", "Home"});
  ASSERT_TRUE(shows(screen, late_on_timeline, colours.frame));

  // It ends above the timeline, where the pointer lights nothing of it.
  screen.xdotool({"mousemove", "200", "500", "mousedown", "1", "mousemove", "850", "300", "mouseup",
                  "1", "key", "c"});
  EXPECT_TRUE(shows(screen, late_on_timeline, colours.accent));
  const Command paste{{"xclip", "-o", "-selection", "clipboard"}, command.environment};
  EXPECT_TRUE(eventually([&] { return run_to_end(paste).output.starts_with("v115@"); }));
}

TEST(DesktopViewer, ABadFileGetsItsMessageAndNoWindow) {
  const TempFolder folder;
  const std::string file = folder.write("cut.lfr", "LFREP");
  const Outcome outcome =
      run_to_end({{built_program("linefall"), "--profile", folder.path(), "--replay", file},
                  {{"DISPLAY", std::nullopt}}});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, ::testing::HasSubstr(file + ": it is cut off"));
}

}  // namespace
}  // namespace linefall::test
