// Rejoining a room after a crash.
#include <gmock/gmock.h>

#include "client/desktop/last_room_file.hpp"
#include "tests/client/app/game_fixture.hpp"

namespace linefall::client::app {
namespace {

// As a window that was killed leaves it: whole, and with no lock on it.
std::filesystem::path leave_room_file(const test::TempFolder& profile, const std::string& body) {
  std::filesystem::create_directories(profile.path() / "rooms");
  return profile.write("rooms/1.room", "linefall room, format 1\n" + body);
}

bool has_room_files(const test::TempFolder& profile) {
  const std::filesystem::path folder = profile.path() / "rooms";
  return exists(folder) && !is_empty(folder);
}

TEST(Rejoin, IsFirstOnTheHomeScreenAndTakesTheRoleThatThePlayerHad) {
  for (const bool plays : {true, false}) {
    const TestRoom room;
    const test::TempFolder profile;
    const auto file = leave_room_file(
        profile, *room.options().server + "\nden\n" + (plays ? "player\n" : "spectator\n"));
    TestGame game({.profile = profile.path().string()});
    game.hit(Key::enter);
    ASSERT_TRUE(game.reaches(Screen::room));
    EXPECT_EQ(game.scene().connection->me()->role(), plays ? v1::ROLE_PLAYER : v1::ROLE_SPECTATOR);
    EXPECT_TRUE(game.sees([&](const Scene&) { return !exists(file); }));
  }
}

TEST(Rejoin, IsNotOfferedBesideALiveWindowNorAfterLeaving) {
  const TestRoom room;
  const test::TempFolder profile;
  Options options = room.options();
  options.profile = profile.path().string();
  TestGame first(options);
  ASSERT_TRUE(first.sees([&](const Scene&) { return has_room_files(profile); }));
  EXPECT_FALSE(TestGame({.profile = profile.path().string()}).scene().interrupted_room);

  const test::TempFolder after_crash;
  std::filesystem::copy(profile.path() / "rooms", after_crash.path() / "rooms");
  EXPECT_EQ(find_interrupted_room(after_crash.path()), (ui::LastRoom{*options.server, "den"}));

  first.click("leave");
  EXPECT_TRUE(first.sees([&](const Scene&) { return !has_room_files(profile); }));
}

TEST(Rejoin, SaysSoIfTheRoomIsGone) {
  const TestRoom room;
  const test::TempFolder profile;
  leave_room_file(profile, *room.options().server + "\ngone\nplayer\n");
  TestGame game({.profile = profile.path().string()});
  game.hit(Key::enter);
  ASSERT_TRUE(game.reaches(Screen::room_list));
  EXPECT_THAT(game.scene().problem, testing::HasSubstr("no room named"));
}

TEST(Rejoin, IgnoresADamagedFileAndRemovesAnOldOne) {
  const test::TempFolder profile;
  for (const char* body : {"", "host\nden\n", "host\n\x1b[2J\nplayer\n"}) {
    leave_room_file(profile, body);
    EXPECT_FALSE(find_interrupted_room(profile.path())) << body;
  }
  const auto file = leave_room_file(profile, "host\r\nden\r\nplayer\r\n");
  EXPECT_TRUE(find_interrupted_room(profile.path()));
  last_write_time(file, last_write_time(file) - 2 * rejoin_offer_time);
  EXPECT_FALSE(find_interrupted_room(profile.path()));
  EXPECT_FALSE(exists(file));
}

}  // namespace
}  // namespace linefall::client::app
