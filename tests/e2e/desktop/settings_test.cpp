#include <gmock/gmock.h>

#include "client/ui/toolkit/theme.hpp"
#include "tests/e2e/desktop/virtual_screen.hpp"
#include "tests/support/wait.hpp"

namespace linefall::test {
namespace {

TEST(DesktopSettings, AThemeAndAKeyThatWereChosenAreThereAfterARestart) {
  constexpr client::Point backdrop{8, 8};
  constexpr client::Point play_button{200, 214};
  constexpr client::Point test_well_floor{792, 424};  // Every piece lands on the fifth column.
  client::Preferences chosen;
  chosen.theme = client::ThemeName::sheet;
  const client::ui::Theme sheet = client::ui::theme_for(chosen);
  const VirtualScreen screen;
  std::optional<Process> player(std::in_place, screen.client_command({}));
  ASSERT_TRUE(shows(screen, play_button, client::ui::Theme{}.accent)) << player->errors();
  screen.xdotool({"key", "e", "k", "Tab", "Tab", "Tab", "Down", "Down", "Down", "Return", "comma"});
  screen.xdotool({"key", "l", "Tab", "Tab", "Right", "Right"});
  ASSERT_TRUE(shows(screen, backdrop, sheet.backdrop));

  player.reset();
  ASSERT_TRUE(eventually([&] { return screen.colour_at(backdrop) != sheet.backdrop; }));
  player.emplace(screen.client_command({}));
  ASSERT_TRUE(shows(screen, play_button, sheet.accent)) << player->errors();
  screen.xdotool({"key", "e", "t", "comma"});
  EXPECT_TRUE(shows(screen, test_well_floor, sheet.flash_border));
}

}  // namespace
}  // namespace linefall::test
