#include <gmock/gmock.h>

#include "client/ui/interaction.hpp"
#include "common/text/text.hpp"
#include "tests/client/ui/scenes.hpp"

namespace linefall::client::ui {
namespace {

std::optional<Command> give(const InputEvent& event, Scene& scene) {
  auto command = interact(event, page_of(scene), scene.form);
  if (const auto* edit = command ? std::get_if<EditForm>(&*command) : nullptr) (*edit)(scene.form);
  return command;
}

std::optional<Command> hit(Key key, Scene& scene) { return give(KeyPressed{key}, scene); }

std::optional<Command> click_on(const std::string& id, Scene& scene) {
  const Page page = page_of(scene);
  const auto widget = std::ranges::find(page.widgets, id, &Widget::id);
  if (widget == page.widgets.end()) return std::nullopt;
  return give(Clicked{widget->box.centre()}, scene);
}

void type_in(std::u32string_view text, Scene& scene) {
  for (const char32_t point : text) give(TextTyped{point}, scene);
}

v1::ClientMessage request_in(const std::optional<Command>& command) {
  return std::get<v1::ClientMessage>(command.value());
}

TEST(Menus, ABotIsOneKeyAway) {
  Scene scene = home_scene();
  EXPECT_TRUE(std::holds_alternative<PlayBot>(hit(Key::enter, scene).value()));
}

TEST(Menus, TheBotsLevelStopsAtTheEndsOfItsRange) {
  Scene scene = home_scene();
  hit(Key::down, scene);
  for (int press = 0; press < 9; ++press) hit(Key::right, scene);
  EXPECT_EQ(scene.form.bot_level, 5);
  for (int press = 0; press < 9; ++press) hit(Key::left, scene);
  EXPECT_EQ(scene.form.bot_level, 1);
}

TEST(Menus, BackspaceTakesOneWholeCharacter) {
  for (const char32_t* name : {U"Zoë", U"Zoe\u0308"}) {
    Scene scene = home_scene();
    scene.form.name.clear();
    click_on("name", scene);
    type_in(name, scene);
    hit(Key::backspace, scene);
    EXPECT_EQ(scene.form.name, "Zo");
    for (int press = 0; press < 3; ++press) hit(Key::backspace, scene);
    EXPECT_EQ(scene.form.name, "");
  }
}

TEST(Menus, TheLimitOnANameCountsCharactersAndSplitsNone) {
  Scene scene = home_scene();
  scene.form.name.clear();
  click_on("name", scene);
  type_in(std::u32string(30, U'桜'), scene);
  EXPECT_EQ(scene.form.name, to_utf8(std::u32string(24, U'桜')));
}

TEST(Menus, ALetterTypedInAFieldIsNoShortcut) {
  Scene scene = home_scene();
  EXPECT_TRUE(std::holds_alternative<Quit>(hit(Key::q, scene).value()));
  click_on("server", scene);
  EXPECT_FALSE(hit(Key::q, scene));
  EXPECT_TRUE(std::holds_alternative<Connect>(hit(Key::enter, scene).value()));
}

TEST(Menus, EnterDoesNotTrustAChangedKey) {
  Scene scene = home_scene();
  scene.changed_key = {"play.example", "abc"};
  EXPECT_TRUE(std::holds_alternative<Disconnect>(hit(Key::enter, scene).value()));
  EXPECT_TRUE(std::holds_alternative<TrustChangedKey>(click_on("trust", scene).value()));
}

TEST(Menus, ALongRoomListIsPaged) {
  Scene scene = room_list_scene(20);
  EXPECT_FALSE(click_on("watch room 8", scene));
  scene.form.focus = "page";
  hit(Key::right, scene);
  const v1::JoinRoom join = request_in(click_on("watch room 8", scene)).join_room();
  EXPECT_EQ(join.room(), "room 8");
  EXPECT_EQ(join.role(), v1::ROLE_SPECTATOR);
}

TEST(Menus, OnlyTheHostAddsAndRemovesBots) {
  Scene scene = room_scene(2);
  EXPECT_EQ(request_in(hit(Key::b, scene)).add_bot().level(), scene.form.bot_level);
  EXPECT_EQ(request_in(click_on("remove 2", scene)).kick().member(), 2);
  scene.connection->room->set_host(7);
  EXPECT_FALSE(hit(Key::b, scene));
  EXPECT_FALSE(click_on("remove 2", scene));
}

TEST(Menus, APlayerIsAskedBeforeForfeitingAndASpectatorIsNot) {
  Scene scene = match_scene(2);
  EXPECT_FALSE(hit(Key::enter, scene));
  hit(Key::escape, scene);
  EXPECT_FALSE(is_steering(&*scene.connection->round, scene.form));
  EXPECT_TRUE(request_in(hit(Key::enter, scene)).has_leave_room());
  hit(Key::escape, scene);
  EXPECT_TRUE(is_steering(&*scene.connection->round, scene.form));

  scene.connection->round->own_seat.reset();
  EXPECT_TRUE(request_in(hit(Key::escape, scene)).has_leave_room());
}

TEST(Menus, TheResultFollowsTheFinalBoardsAndLeadsToARematchOrTheRoom) {
  Scene scene = result_scene(2);
  scene.connection->match_ended_at = scene.now;
  EXPECT_EQ(screen_of(scene), Screen::match);
  scene.now += std::chrono::seconds{5};
  EXPECT_EQ(screen_of(scene), Screen::result);
  EXPECT_THAT(texts_of(scene), ::testing::IsSupersetOf({"You win", "1st", "2nd"}));

  EXPECT_FALSE(hit(Key::space, scene)) << "a late hard drop";
  EXPECT_TRUE(request_in(hit(Key::enter, scene)).set_ready().ready());
  hit(Key::escape, scene);
  EXPECT_EQ(screen_of(scene), Screen::room);
}

}  // namespace
}  // namespace linefall::client::ui
