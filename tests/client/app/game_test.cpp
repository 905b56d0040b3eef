#include "client/app/game.hpp"

#include <gmock/gmock.h>

#include "client/core/session/requests.hpp"
#include "client/ui/toolkit/page.hpp"
#include "tests/client/app/game_fixture.hpp"
#include "tests/support/delaying_proxy.hpp"
#include "tests/support/loopback_lan.hpp"
#include "tests/support/temp_folder.hpp"
#include "tests/support/wait.hpp"

namespace linefall::client::app {
namespace {

TEST(Game, OneClickTakesATypedNumberAndAppliesIt) {
  Desk desk({});
  desk.hit(Key::o);
  ASSERT_TRUE(desk.reaches(Screen::room));
  desk.hit(Key::e);
  desk.click("previews");
  desk.type(U"2");
  desk.click("apply");
  EXPECT_TRUE(desk.sees([](const Scene& now) { return now.connection->rules->previews == 2; }));
}

TEST(Game, AWrongPasswordIsAskedForAgainAndASpectatorStaysOne) {
  const Den den("sesame");
  Options options = den.options();
  options.watch = true;
  Desk desk(options);
  ASSERT_TRUE(desk.reaches(Screen::password));
  EXPECT_EQ(desk.scene().problem, "");
  desk.type(U"guess");
  desk.hit(Key::enter);
  ASSERT_TRUE(desk.sees([](const Scene& scene) { return !scene.problem.empty(); }));
  EXPECT_EQ(desk.scene().problem, "That is not this room's password.");
  desk.type(U"sesame");
  desk.hit(Key::enter);
  ASSERT_TRUE(desk.reaches(Screen::room));
  EXPECT_EQ(desk.scene().connection->me()->role(), v1::ROLE_SPECTATOR);
}

TEST(Game, ABrokenConnectionShowsABannerUntilThePlayerIsBackOrGivesUp) {
  const Den den;
  Options options = den.options();
  test::DelayingProxy proxy(*options.server);
  options.server = proxy.address();
  Desk desk(options);
  ASSERT_TRUE(desk.reaches(Screen::room));
  const auto cut = [&] {
    proxy.refuse_connections();
    proxy.reset();
    return desk.sees([](const Scene& now) { return now.connection->outage.has_value(); });
  };
  ASSERT_TRUE(cut());
  proxy.forward_to(*den.options().server);
  ASSERT_TRUE(desk.sees([](const Scene& now) { return !now.connection->outage; }));
  EXPECT_EQ(ui::screen_of(desk.scene()), Screen::room);
  ASSERT_TRUE(cut());
  desk.click("give_up");
  EXPECT_TRUE(desk.reaches(Screen::home));
}

TEST(Game, AKickedPlayerIsToldWhy) {
  Den den;
  Desk desk(den.options());
  ASSERT_TRUE(desk.reaches(Screen::room));
  den.request(requests::kick(desk.scene().connection->member));
  ASSERT_TRUE(desk.reaches(Screen::room_list));
  EXPECT_EQ(desk.scene().problem, "The host removed you from the room.");
}

TEST(Game, TheRestOfALineIsDroppedWhenItsScreenIsTakenAway) {
  Den den;
  Desk desk(den.options());
  ASSERT_TRUE(desk.reaches(Screen::room));
  const Time now = steady_now();
  desk.give(TextTyped{U'u'}, now);
  den.request(requests::kick(desk.scene().connection->member));
  ASSERT_TRUE(desk.reaches(Screen::room_list));
  const auto hit_m_at = [&](Time at) {
    desk.give(KeyPressed{Key::m}, at);
    desk.give(KeyReleased{Key::m}, at);
    return ui::screen_of(desk.scene());
  };
  EXPECT_EQ(hit_m_at(now + std::chrono::milliseconds{200}), Screen::room_list);
  EXPECT_EQ(hit_m_at(now + std::chrono::seconds{2}), Screen::new_room);
}

TEST(Game, AWarmUpGivesWayToTheRealMatchWithoutAResult) {
  const EmbeddedServer server;
  Desk desk({.server = server.link_options("").server});
  ASSERT_TRUE(desk.reaches(Screen::room_list));
  desk.hit(Key::q);
  ASSERT_TRUE(desk.reaches(Screen::room));
  desk.click("warm_up");
  ASSERT_TRUE(desk.reaches(Screen::match));

  ServerLink opponent(server.link_options("bob"));
  opponent.with_session([](Session& session) { session.request(requests::quick_play()); });
  ASSERT_TRUE(desk.sees([](const Scene& now) {
    EXPECT_NE(ui::screen_of(now), Screen::result);
    return now.connection->round && now.connection->round->seats.at(1).player.name() == "bob";
  }));
  EXPECT_TRUE(
      desk.sees([](const Scene& now) { return now.connection->opponent_came_at.has_value(); }));
  EXPECT_EQ(desk.scene().problem, "");
}

TEST(Game, ChatInAMatchReleasesHeldKeysAndTypingMovesNothing) {
  Den den;
  Desk desk(den.options());
  ASSERT_TRUE(desk.reaches(Screen::room));
  den.request(requests::start_match());
  ASSERT_TRUE(desk.reaches(Screen::match));
  const Time now = steady_now();
  desk.give(KeyPressed{Key::left}, now);
  desk.give(KeyPressed{Key::t}, now);
  desk.give(TextTyped{U't'}, now);
  desk.give(KeyReleased{Key::t});
  ASSERT_TRUE(desk.sees([](const Scene& scene) { return scene.connection->round->tick > 60; }));

  desk.hit(Key::space);
  desk.type(U"tea time");
  desk.hit(Key::enter);
  ASSERT_TRUE(desk.sees([](const Scene& scene) { return !scene.connection->chat.empty(); }));
  EXPECT_EQ(desk.scene().connection->chat.size(), 1);
  EXPECT_EQ(desk.scene().connection->chat.front().line.text(), "tea time");
  const BoardView board = desk.round().seats.at(1).board;
  EXPECT_EQ(board.tally.pieces, 0);
  EXPECT_EQ(std::ranges::count(board.piece.cells, 0, &Cell::x), 0) << "it slid to the wall";
}

TEST(Game, ASoloGamePausesAndStartsAgain) {
  Desk desk({.solo = Preset{"standard", {.mode = Mode::dig}}});
  ASSERT_TRUE(desk.reaches(Screen::match));
  const RoundView first = desk.round();
  EXPECT_EQ(first.rules->mode, Mode::dig);
  desk.hit(Key::p);
  ASSERT_TRUE(desk.sees([](const Scene& scene) { return scene.connection->round->is_paused; }));
  desk.hit(Key::r);
  ASSERT_TRUE(desk.sees(
      [&](const Scene& scene) { return scene.connection->round->match_id != first.match_id; }));
  EXPECT_FALSE(desk.round().is_paused);
}

TEST(Game, ASoloGameOnAServerIsUnlisted) {
  const Den den;
  Desk desk({.server = den.options().server, .solo = Preset{"standard", {.mode = Mode::ultra}}});
  ASSERT_TRUE(desk.reaches(Screen::match));
  EXPECT_TRUE(desk.scene().connection->room->setup().unlisted());
  EXPECT_EQ(desk.round().rules->mode, Mode::ultra);
}

TEST(Game, AnOfflineRoomBecomesAFullRoyaleWithRulesThatAreThenAPreset) {
  Desk desk({});
  desk.hit(Key::o);
  ASSERT_TRUE(desk.reaches(Screen::room));
  desk.hit(Key::e);
  desk.click("format");
  desk.hit(Key::right);
  desk.hit(Key::right);
  desk.click("flash_ticks");
  desk.type(U"7");
  desk.hit(Key::enter);
  desk.click("preset_name");
  desk.type(U"Quick");
  desk.hit(Key::enter);
  EXPECT_EQ(desk.scene().own_presets, (std::vector<Preset>{{"quick", {.flash_ticks = 7}}}));

  desk.click("apply");
  ASSERT_TRUE(desk.sees([](const Scene& now) { return now.connection->rules->flash_ticks == 7; }));
  desk.hit(Key::f);
  ASSERT_TRUE(desk.sees([](const Scene& now) { return now.connection->seated() == 99; }));
  desk.hit(Key::x);
  EXPECT_TRUE(desk.sees([](const Scene& now) { return now.connection->seated() == 1; }));
}

TEST(Game, AReboundKeyPlaysInTheTestWellAndAfterARestart) {
  const test::TempFolder profile;
  Desk desk({.profile = profile.path()});
  desk.hit(Key::e);
  desk.hit(Key::k);
  desk.click("hard_drop");
  desk.hit(Key::left_shift);
  desk.hit(Key::h);
  desk.click("test_well");
  EXPECT_EQ(desk.scene().test_well.value().board.tally.pieces, 0);
  desk.hit(Key::left_shift);
  EXPECT_EQ(desk.scene().test_well.value().board.tally.pieces, 1);
  desk.hit(Key::escape);
  EXPECT_TRUE(desk.reaches(Screen::settings));

  Desk next({.solo = Preset{"standard", {.mode = Mode::practice}}, .profile = profile.path()});
  ASSERT_TRUE(next.reaches(Screen::match));
  ASSERT_TRUE(next.sees([](const Scene& scene) { return scene.connection->round->tick > 0; }));
  next.hit(Key::left_shift);
  EXPECT_TRUE(next.sees([](const Scene& scene) {
    return scene.connection->round->seats[0].board.tally.pieces == 1;
  }));
}

TEST(Game, ATypedNameAndTheLastServerAreRememberedButNotANameFromAFlag) {
  const Den den;
  const test::TempFolder profile;
  Desk({.server = den.options().server, .name = "flag", .profile = profile.path()})
      .give(CloseAsked{});
  Desk desk({.profile = profile.path()});
  EXPECT_EQ(desk.scene().form.server, den.options().server);
  desk.click("name");
  desk.type(U"桜");
  desk.give(CloseAsked{});
  EXPECT_EQ(Desk({.profile = profile.path()}).scene().form.name, "桜");
}

TEST(Game, AGuestFindsAHostOnTheLanJoinsAndRemembersIt) {
  const Lan lan = test::loopback_lan();
  Desk host({.name = "ann"}, lan);
  host.hit(Key::v);
  host.click("host_lan");
  ASSERT_TRUE(host.reaches(Screen::room));
  const std::string address = host.scene().connection->hosted_at.at(0);

  const test::TempFolder profile;
  Desk guest({.profile = profile.path()}, lan);
  guest.hit(Key::v);
  EXPECT_FALSE(guest.scene().lan_search) << "only the button searches";
  guest.click("search_lan");
  ASSERT_TRUE(guest.sees([](const Scene& now) { return !now.lan_search->found.empty(); }));
  guest.click("server " + address);
  ASSERT_TRUE(guest.reaches(Screen::room_list));
  guest.click("join ann");
  EXPECT_TRUE(host.sees([](const Scene& now) { return now.connection->seated() == 2; }));

  EXPECT_THAT(Desk({.profile = profile.path()}).scene().form.preferences.recent_servers,
              ::testing::ElementsAre(address));
  EXPECT_THAT(host.scene().form.preferences.recent_servers, ::testing::IsEmpty());
}

TEST(Game, AFailedConnectionLeadsBackToItsAddressAndIsNotRemembered) {
  Desk desk({.server = "no such host"});
  ASSERT_TRUE(desk.reaches(Screen::servers));
  const Scene scene = desk.scene();
  EXPECT_THAT(scene.problem, ::testing::HasSubstr("no such host"));
  EXPECT_EQ(ui::page_of(scene).focused(scene.form)->id, "server");
  EXPECT_THAT(scene.form.preferences.recent_servers, ::testing::IsEmpty());
}

TEST(Game, TypingAnAddressReplacesTheLastOne) {
  Desk desk({.server = "no such host"});
  ASSERT_TRUE(desk.reaches(Screen::servers));
  desk.type(U"den");
  EXPECT_EQ(desk.scene().form.server, "den");
}

TEST(Game, AMessageOutlivesWhatThePlayerDidNotChoose) {
  const Den den;
  const test::TempFolder profile;
  profile.write("settings.toml", "volume = 700\n");
  Desk desk({.server = den.options().server, .profile = profile.path()});
  ASSERT_TRUE(desk.reaches(Screen::room_list));
  desk.give(FullscreenToggled{});
  EXPECT_THAT(desk.scene().problem, ::testing::HasSubstr("volume must be"));
}

TEST(Game, HandlingCanBeTriedInARoomUntilItsMatchStarts) {
  Den den;
  Desk desk(den.options());
  ASSERT_TRUE(desk.reaches(Screen::room));
  desk.hit(Key::o);
  desk.click("test_well");
  desk.scene();
  desk.hit(Key::space);
  EXPECT_EQ(desk.scene().test_well.value().board.tally.pieces, 1);
  den.request(requests::start_match());
  ASSERT_TRUE(desk.reaches(Screen::match));
  EXPECT_FALSE(desk.scene().test_well);
}

TEST(Game, AFaultyFileIsReportedAndReplacedOnlyFromTheSettingsScreen) {
  const test::TempFolder profile;
  const std::string faulty = "theme = 'sheet'\nvolume = 700\n";
  profile.write("settings.toml", faulty);
  Desk desk({.profile = profile.path()});
  EXPECT_THAT(desk.scene().problem, ::testing::HasSubstr("settings.toml:2: volume must be"));
  EXPECT_EQ(desk.scene().theme.cells, ui::CellStyle::bordered);
  desk.click("bot_level");
  desk.hit(Key::right);
  EXPECT_EQ(profile.read("settings.toml"), faulty);

  desk.hit(Key::e);
  desk.click("shift_delay_ms");
  desk.hit(Key::left);
  EXPECT_THAT(desk.scene().confirmation, ::testing::HasSubstr("settings-faulty-1.toml"));
  EXPECT_EQ(profile.read("settings-faulty-1.toml"), faulty);
}

}  // namespace
}  // namespace linefall::client::app
