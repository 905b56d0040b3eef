// What letters do when someone types without having opened the chat.
#include <gmock/gmock.h>

#include <set>

#include "tests/client/ui/room_scenes.hpp"
#include "tests/client/ui/set_scenes.hpp"
#include "tests/client/ui/using.hpp"

namespace linefall::client::ui {
namespace {

Scene with_company(Scene scene) {
  scene.connection->room->mutable_members(1)->set_bot_level(0);
  return scene;
}

// The letters that send the server something, or disconnect.
std::string letters_with_effect(const Scene& scene) {
  std::string letters;
  for (char letter = 'a'; letter <= 'z'; ++letter) {
    Scene copy = scene;
    const std::optional<Command> command = hit(key_named({&letter, 1}).value(), copy);
    if (command && !std::holds_alternative<EditForm>(*command)) letters += letter;
  }
  return letters;
}

TEST(Typing, OnTheResultGoesToTheChatWhichShowsWhatArrives) {
  Scene scene = with_company(set_result_scene(2, 3));
  type_in(U" gg well", scene);
  EXPECT_EQ(request_in(hit(Key::enter, scene)).say().text(), "gg well");
  add_chat_line("p2", "thanks", scene);
  EXPECT_THAT(texts_of(scene), testing::Contains("thanks"));
}

TEST(Typing, InCompanyEveryLetterStartsALineOfChat) {
  Scene spectator = with_company(room_scene(3));
  spectator.connection->room->mutable_members(0)->set_role(v1::ROLE_SPECTATOR);
  for (const Scene& start : {with_company(room_scene(3)), spectator, with_company(result_scene(2)),
                             with_company(set_result_scene(2, 3))}) {
    for (char letter = 'a'; letter <= 'z'; ++letter) {
      Scene scene = start;
      EXPECT_FALSE(hit(key_named({&letter, 1}).value(), scene)) << letter;
      type_in(std::u32string{static_cast<char32_t>(letter), U'?'}, scene);
      EXPECT_EQ(request_in(hit(Key::enter, scene)).say().text(), (std::string{letter, '?'}));
    }
  }
}

TEST(Typing, InCompanyEnterGetsReadyAndTabLeavesTheChatForEveryControl) {
  Scene scene = with_company(room_scene(3));
  EXPECT_TRUE(request_in(hit(Key::enter, scene)).has_set_ready());
  type_in(U"hi", scene);
  std::set<std::string> visited;
  while (visited.insert(scene.form.focus).second) hit(Key::tab, scene);
  EXPECT_EQ(visited.size(), page_of(scene).widgets.size());
}

TEST(Typing, NoLetterLeavesOrDoesWhatCannotBeUndone) {
  EXPECT_EQ(letters_with_effect(with_company(result_scene(2))), "");
  EXPECT_EQ(letters_with_effect(result_scene(2)), "r");
  Scene room = with_company(room_scene(3));
  EXPECT_EQ(letters_with_effect(room), "");
  room.form.chosen_member = 2;
  EXPECT_EQ(letters_with_effect(room), "");
  Scene match = match_scene(2);
  match.connection->room->set_playing(true);
  EXPECT_EQ(letters_with_effect(match), "");
  match.form.is_leaving_match = true;
  EXPECT_EQ(letters_with_effect(match), "");
}

TEST(Typing, AnUnsentLineOutlastsTheStartOfAMatchButNotTheRoom) {
  Form form{.chat = "one mo"};
  form.start_screen(Screen::match);
  EXPECT_EQ(form.chat, "one mo");
  form.start_screen(Screen::room_list);
  EXPECT_EQ(form.chat, "");
}

}  // namespace
}  // namespace linefall::client::ui
