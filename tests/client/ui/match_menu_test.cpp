#include <gmock/gmock.h>

#include "tests/client/ui/room_scenes.hpp"
#include "tests/client/ui/using.hpp"

namespace linefall::client::ui {
namespace {

TEST(MatchMenu, ChatTakesTheKeysFromTheBoardUntilTheLineIsSent) {
  for (const Key opener : {Key::enter, Key::t}) {
    Scene scene = match_scene(2);
    hit(opener, scene);
    EXPECT_FALSE(is_steering(&*scene.connection->round, scene.form));
    type_in(U"gg", scene);
    EXPECT_EQ(request_in(hit(Key::enter, scene)).say().text(), "gg");
    EXPECT_TRUE(is_steering(&*scene.connection->round, scene.form));
  }
}

TEST(MatchMenu, TheResultWaitsForALineOfChatToBeFinished) {
  Scene scene = result_scene(2);
  scene.form.is_chatting = true;
  EXPECT_EQ(screen_of(scene), Screen::match);
  hit(Key::escape, scene);
  EXPECT_EQ(screen_of(scene), Screen::result);
}

TEST(MatchMenu, TheLastLinesOfChatShowBriefly) {
  Scene scene = match_scene(2);
  for (const char* text : {"one", "two", "three"}) add_chat_line("p2", text, scene);
  EXPECT_THAT(texts_of(scene), ::testing::IsSupersetOf({"p2: two", "p2: three"}));
  scene.now += std::chrono::seconds{30};
  EXPECT_THAT(texts_of(scene), ::testing::Not(::testing::Contains("p2: three")));
}

TEST(MatchMenu, OnlyTheHostCanAbort) {
  Scene scene = match_scene(2);
  scene.connection->room->set_playing(true);
  hit(Key::escape, scene);
  EXPECT_TRUE(request_in(hit(Key::b, scene)).has_abort_match());
  scene.connection->room->set_host(2);
  hit(Key::escape, scene);
  EXPECT_FALSE(hit(Key::b, scene));
}

TEST(MatchMenu, OnlyASoloGameIsRetriedAndOnlyWhereAllowedIsItPaused) {
  Scene scene = sprint_scene();
  EXPECT_TRUE(request_in(hit(Key::r, scene)).has_start_match());
  EXPECT_TRUE(request_in(hit(Key::p, scene)).set_paused().paused());
  scene.connection->round->is_paused = true;
  EXPECT_FALSE(request_in(hit(Key::p, scene)).set_paused().paused());
  scene.connection->allows_pause = false;
  EXPECT_FALSE(hit(Key::p, scene));

  Scene duel = match_scene(2);
  EXPECT_FALSE(hit(Key::r, duel));
}

TEST(MatchMenu, ASoloResultOffersARetry) {
  Scene scene = result_scene(1);
  scene.connection->rules = Rules{.mode = Mode::sprint};
  EXPECT_TRUE(request_in(hit(Key::r, scene)).has_start_match());
}

}  // namespace
}  // namespace linefall::client::ui
