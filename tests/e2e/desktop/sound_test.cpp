#include <gmock/gmock.h>

#include <algorithm>
#include <fstream>
#include <iterator>

#include "client/ui/match/match_layout.hpp"
#include "tests/e2e/desktop/virtual_screen.hpp"

namespace linefall::test {
namespace {

bool has_loaded_openal(const Process& process) {
  std::ifstream maps("/proc/" + std::to_string(process.id()) + "/maps");
  return std::string(std::istreambuf_iterator<char>(maps), {}).find("libopenal") !=
         std::string::npos;
}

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
  const std::string settings = "[general]\nsample-type=int16\ndither=false\n[wave]\nfile=" +
                               (folder.path() / "heard.wav").string() + "\n";
  const VirtualScreen screen;
  Command command = screen.client_command({"--solo", "sprint"});
  command.environment["ALSOFT_DRIVERS"] = "wave";
  command.environment["ALSOFT_CONF"] = folder.write("alsoft.conf", settings).string();
  const Process player(command);
  ASSERT_TRUE(eventually([&] { return shows_a_solo_well(screen); })) << player.errors();
  if (!has_loaded_openal(player)) GTEST_SKIP() << "Only SFML 2 plays through OpenAL's wave writer";

  EXPECT_TRUE(eventually([&] {
    screen.xdotool({"key", "Left", "Right"});
    constexpr std::size_t past_the_header = 128;
    return folder.read("heard.wav").find_first_not_of('\0', past_the_header) != std::string::npos;
  }));
}

TEST(DesktopSound, WithNoDeviceTheGameGoesOnWithoutComplaint) {
  const VirtualScreen screen;
  Command command = screen.client_command({"--solo", "sprint"});
  command.environment["ALSOFT_DRIVERS"] = "alsa";
  command.environment["ALSA_CONFIG_PATH"] = "/dev/null";
  const Process player(command);
  ASSERT_TRUE(eventually([&] { return shows_a_solo_well(screen); })) << player.errors();
  ASSERT_TRUE(eventually([&] {
    screen.xdotool({"key", "space"});
    return eventually([&] { return shows_a_locked_piece(screen); }, std::chrono::seconds{1});
  }));
  EXPECT_THAT(player.errors(), ::testing::Not(::testing::ContainsRegex("AL|[Aa]udio")));
}

}  // namespace
}  // namespace linefall::test
