// What letters do when someone types without having opened the chat.
#include <gmock/gmock.h>

#include "tests/client/ui/room_scenes.hpp"
#include "tests/client/ui/set_scenes.hpp"
#include "tests/client/ui/using.hpp"

namespace linefall::client::ui {
namespace {

Scene with_company(Scene scene) {
  scene.connection->room->mutable_members(1)->set_bot_level(0);
  return scene;
}

// The letters that send the server something, or hang up.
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

TEST(Typing, NoLetterLeavesOrDoesWhatCannotBeUndone) {
  EXPECT_EQ(letters_with_effect(with_company(result_scene(2))), "");
  EXPECT_EQ(letters_with_effect(result_scene(2)), "r");
  Scene room = with_company(room_scene(3));
  EXPECT_EQ(letters_with_effect(room), "r");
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
