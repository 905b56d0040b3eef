#include <gmock/gmock.h>

#include "client/ui/toolkit/theme.hpp"
#include "common/wire/rules_wire.hpp"
#include "tests/e2e/desktop/room_observer.hpp"
#include "tests/e2e/desktop/virtual_screen.hpp"
#include "tests/support/server_process.hpp"

namespace linefall::test {
namespace {

TEST(DesktopRooms, AHostChangesARuleAndChatsAndAnObserverSeesBoth) {
  constexpr client::Point ready{820, 146};
  constexpr const char* flash_ticks_x = "804";
  constexpr const char* flash_ticks_y = "153";
  const ServerProcess server;
  const VirtualScreen screen;
  const Process host(screen.client_command({"--server", server.address(), "--room", "den"}));
  ASSERT_TRUE(shows(screen, ready, client::ui::Theme{}.accent)) << host.errors();
  RoomObserver observer(server.address(), "den");

  screen.xdotool({"mousemove", "820", "242", "click", "1"});  // Rules.
  screen.xdotool({"mousemove", flash_ticks_x, flash_ticks_y, "click", "1"});
  screen.xdotool({"key", "4", "2", "Return", "a"});
  EXPECT_TRUE(observer.sees([](const client::Session& session) {
    return announced_rules(session.room()->setup().rules()) == Rules{.flash_ticks = 42};
  }));

  screen.xdotool({"type", "try these"});
  screen.xdotool({"key", "Return"});
  EXPECT_TRUE(observer.receives_chat("try these"));
}

TEST(DesktopRooms, AKilledClientOffersItsRoomAtTheNextStartAndGetsItsPlaceBack) {
  constexpr client::Point rejoin{300, 146};
  const ServerProcess server;
  const VirtualScreen screen;
  std::optional<Process> player(
      std::in_place, screen.client_command({"--server", server.address(), "--room", "den"}));
  ASSERT_TRUE(shows(screen, {820, 146}, client::ui::Theme{}.accent)) << player->errors();
  RoomObserver observer(server.address(), "den");
  const auto sees_first_member = [&](bool is_connected) {
    return observer.sees([&](const client::Session& session) {
      const auto& members = session.room()->members();
      return members.size() == 2 && members[0].connected() == is_connected;
    });
  };

  player.reset();
  ASSERT_TRUE(sees_first_member(false));
  player.emplace(screen.client_command({}));
  ASSERT_TRUE(shows(screen, rejoin, client::ui::Theme{}.accent)) << player->errors();
  screen.xdotool({"key", "Return"});
  EXPECT_TRUE(sees_first_member(true));
}

TEST(DesktopRooms, ASprintFromTheCommandLinePausesAndStartsAgain) {
  constexpr client::ui::Theme colours;
  // In the well and under the pause's card, clear of its words and of the falling piece.
  constexpr client::Point in_the_well{415, 278};
  const VirtualScreen screen;
  const Process player(screen.client_command({"--solo", "sprint"}));
  ASSERT_TRUE(shows(screen, in_the_well, colours.well)) << player.errors();

  screen.xdotool({"key", "p"});
  ASSERT_TRUE(shows(screen, in_the_well, colours.panel));
  screen.xdotool({"key", "r"});
  EXPECT_TRUE(shows(screen, in_the_well, colours.well));
}

TEST(DesktopRooms, AnUnknownSoloGameIsRefusedWithTheKnownOnes) {
  const Outcome outcome = run_to_end({.words = {built_program("linefall"), "--solo", "versus"}});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, ::testing::ContainsRegex("--solo must be one of .*sprint, ultra"));
}

}  // namespace
}  // namespace linefall::test
