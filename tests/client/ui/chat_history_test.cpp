#include <gmock/gmock.h>

#include <set>

#include "client/gfx/text_layout.hpp"
#include "client/ui/toolkit/fingers.hpp"
#include "common/text/text.hpp"
#include "tests/client/ui/room_scenes.hpp"
#include "tests/client/ui/using.hpp"

namespace linefall::client::ui {
namespace {

using testing::Contains;
using testing::Not;

Scene with_long_chat(Scene scene) {
  for (int line = 0; line < 40; ++line) add_chat_line("p2", "line " + std::to_string(line), scene);
  return scene;
}

std::vector<std::string> chat_in_view(const Scene& scene) {
  std::vector<std::string> texts = texts_of(scene);
  std::erase_if(texts, [](const std::string& text) { return !text.starts_with("line "); });
  return texts;
}

TEST(ChatHistory, PagingShowsEveryLineAndStopsAtEitherEnd) {
  Scene scene = with_long_chat(room_scene(2));
  const std::vector<std::string> latest = chat_in_view(scene);
  std::set<std::string> seen;
  for (int page = 0; page < 12; ++page) {
    for (const std::string& text : chat_in_view(scene)) seen.insert(text);
    hit(Key::page_up, scene);
  }
  EXPECT_EQ(seen.size(), 40);
  for (int page = 0; page < 12; ++page) hit(Key::page_down, scene);
  EXPECT_EQ(chat_in_view(scene), latest);
}

TEST(ChatHistory, HoldsItsPlaceAsLinesComeAndGoAndCountsThem) {
  Scene scene = with_long_chat(room_scene(2));
  for (int notch = 0; notch < 2; ++notch) give(Scrolled{.is_down = false}, scene);
  const std::vector<std::string> before = chat_in_view(scene);
  EXPECT_THAT(texts_of(scene), Contains("↓ 3 newer lines"));

  add_chat_line("p2", "line 40", scene);
  scene.connection->chat.erase(scene.connection->chat.begin());
  ++scene.connection->dropped_chat_lines;
  EXPECT_EQ(chat_in_view(scene), before);
  EXPECT_THAT(texts_of(scene), Contains("↓ 4 newer lines"));
  click_on("latest_chat", scene);
  EXPECT_THAT(chat_in_view(scene), Contains("line 40"));
}

TEST(ChatHistory, SendingALineReturnsToTheLatest) {
  Scene scene = with_long_chat(room_scene(2));
  hit(Key::page_up, scene);
  EXPECT_THAT(chat_in_view(scene), Not(Contains("line 39")));
  type_in(U"hi", scene);
  hit(Key::enter, scene);
  EXPECT_THAT(chat_in_view(scene), Contains("line 39"));
}

TEST(ChatHistory, ALineTallerThanThePanelCanBeReadToItsStart) {
  Scene scene = room_scene(2);
  const std::string line = "始" + to_utf8(std::u32string(299, U'桜'));
  add_chat_line("p2", line, scene);
  const auto first_shown = [&] {
    const std::vector<Label> labels = page_of(scene).canvas.list.labels;
    return typeset(*std::ranges::find(labels, line, &Label::text)).glyphs.at(0).glyph.code_point;
  };
  EXPECT_EQ(first_shown(), U'桜');
  hit(Key::page_up, scene);
  EXPECT_EQ(first_shown(), U'始');
}

TEST(ChatHistory, AFingerDragsItAndNotThePage) {
  Scene scene = on_phone(with_long_chat(room_scene(2)));
  const Point from = page_of(scene).scroll_area.value().box.centre();
  Fingers fingers;
  const Fingers::CurrentPage page = [&] { return page_of(scene); };
  fingers.handle({Touched::Phase::down, 0, from}, scene.now, page, scene.form);
  fingers.handle({Touched::Phase::moved, 0, from + Point{0, 150}}, scene.now, page, scene.form);
  EXPECT_THAT(chat_in_view(scene), Not(Contains("line 39")));
  EXPECT_EQ(scene.form.scroll, 0);
}

TEST(ChatHistory, ScrollsInAMatchWhileTheFieldIsOpen) {
  Scene scene = with_long_chat(match_scene(2));
  hit(Key::t, scene);
  hit(Key::page_up, scene);
  EXPECT_THAT(texts_of(scene), testing::IsSupersetOf({"p2: line 36", "p2: line 37", "↑", "↓"}));
  hit(Key::escape, scene);
  EXPECT_THAT(texts_of(scene), Contains("p2: line 39"));
}

}  // namespace
}  // namespace linefall::client::ui
