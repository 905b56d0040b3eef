#include <gmock/gmock.h>

#include <algorithm>

#include "client/ui/match/match_layout.hpp"
#include "tests/e2e/desktop/virtual_screen.hpp"

namespace linefall::test {
namespace {

bool shows_a_solo_well(const VirtualScreen& screen) {
  const client::ui::Stage stage(VirtualScreen::size);
  const client::Rect cell = client::ui::lay_out_boards(1, 0, {}, stage)[0].well.box_of({});
  return screen.colour_at(cell.centre()) == client::ui::Theme{}.well;
}

bool shows_a_locked_piece(const VirtualScreen& screen) {
  const client::ui::Stage stage(VirtualScreen::size);
  const client::Rect cell = client::ui::lay_out_boards(1, 0, {}, stage)[0].well.box_of({.x = 4});
  const client::ui::Theme look;
  const client::Colour colour = screen.colour_at(cell.centre());
  return colour != look.well && std::ranges::count(look.paints, colour) > 0;
}

TEST(DesktopSound, AGameIsHeard) {
  const TempFolder folder;
  const VirtualScreen screen;
  Command command = screen.client_command({"--solo", "sprint"});
  command.environment["SDL_AUDIODRIVER"] = "disk";
  command.environment["SDL_DISKAUDIOFILE"] = folder.write("heard.raw", "").string();
  const Process player(command);
  ASSERT_TRUE(eventually([&] { return shows_a_solo_well(screen); })) << player.errors();

  EXPECT_TRUE(eventually([&] {
    screen.xdotool({"key", "Left", "Right"});
    return folder.read("heard.raw").find_first_not_of('\0') != std::string::npos;
  }));
}

TEST(DesktopSound, WithNoDeviceTheGameGoesOnWithoutComplaint) {
  const VirtualScreen screen;
  Command command = screen.client_command({"--solo", "sprint"});
  command.environment["SDL_AUDIODRIVER"] = "alsa";
  command.environment["ALSA_CONFIG_PATH"] = "/dev/null";
  const Process player(command);
  ASSERT_TRUE(eventually([&] { return shows_a_solo_well(screen); })) << player.errors();
  ASSERT_TRUE(eventually([&] {
    screen.xdotool({"key", "space"});
    return eventually([&] { return shows_a_locked_piece(screen); }, std::chrono::seconds{1});
  }));
  EXPECT_EQ(player.errors(), "");
}

}  // namespace
}  // namespace linefall::test
