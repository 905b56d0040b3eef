#include "client/language/words.hpp"

#include <gmock/gmock.h>

#include "common/rules/settings.hpp"
#include "common/text/text.hpp"
#include "common/wire/message_wire.hpp"
#include "tests/client/language/languages.hpp"
#include "tests/support/regex.hpp"

namespace linefall::client {
namespace {

Words in_japanese() { return Words(japanese()); }

template <typename Action>
std::string failure_in_japanese(const Action& action) {
  try {
    action();
  } catch (const InputError& error) {
    return in_japanese().translate(error.reason());
  }
  return "";
}

v1::Error as_error(const Message& message) {
  v1::Error error;
  write_message(message, error);
  return error;
}

std::string sent_in_japanese(const Message& message) {
  return in_japanese().sentence(as_error(message));
}

TEST(Words, FillInValuesInTheLanguagesOwnOrder) {
  EXPECT_EQ(Words()("Joining “{}” on {}.", "den", "a.example"), "Joining “den” on a.example.");
  EXPECT_EQ(in_japanese()("Joining “{}” on {}.", "den", "a.example"),
            "a.example の「den」に参加しようとしています。");
}

TEST(Words, TellTwoMeaningsApartWithoutShowingHow) {
  EXPECT_EQ(Words().in_context("member", "Away"), "Away");
  EXPECT_NE(in_japanese().in_context("member", "Away"), in_japanese()("Away"));
}

TEST(Words, ChooseAPluralFormByTheLanguagesOwnRule) {
  EXPECT_EQ(Words().plural("{} layer", "{} layers", 1), "1 layer");
  EXPECT_EQ(Words().plural("{} layer", "{} layers", 0), "0 layers");
  for (const Language language : translated_languages()) {
    const Catalog& catalog = all_catalogs()[static_cast<std::size_t>(language)];
    const auto layers = std::ranges::find(catalog.phrases, "{} layer", &Phrase::english);
    ASSERT_NE(layers, catalog.phrases.end());
    for (int count = 0; count < 30; ++count) {
      EXPECT_EQ(Words(language).plural("{} layer", "{} layers", count),
                fmt::format(fmt::runtime(layers->forms.at(catalog.form_for(count))), count));
    }
  }
}

TEST(Words, LeaveWhatTheCatalogLacksAsItIs) {
  EXPECT_EQ(in_japanese().in_context("meaning", "{} unheard of", 3), "3 unheard of");
  for (const char* text : {"", ".", "Nowhere to go.", "a|b {0} {", "Last", "Team {} wins"}) {
    EXPECT_EQ(in_japanese().of(text), text);
  }
}

TEST(Words, TranslateARefusalAsAClauseOrASentence) {
  const Message wrong("room.wrong_password", "that is not this room's password");
  EXPECT_EQ(in_japanese().translate(wrong), "パスワードが違います");
  EXPECT_EQ(sent_in_japanese(wrong), "パスワードが違います。");
  EXPECT_EQ(Words().sentence(wrong), "That is not this room's password.");
  EXPECT_EQ(sent_in_japanese({"room.full", "this room is full: it holds {}", 500}),
            "このルームは満員です（最大500人）。");
  EXPECT_EQ(sent_in_japanese(
                {"text.empty", "{} must not be empty", Message("what.room_name", "a room's name")}),
            "ルーム名を入力してください。");
}

TEST(Words, TranslateAnErrorWhoseEnglishWasReworded) {
  const Message reworded("room.full", "no space is left: {} are in here", 500);
  EXPECT_EQ(sent_in_japanese(reworded), "このルームは満員です（最大500人）。");
  EXPECT_EQ(Words().sentence(as_error(reworded)), "No space is left: 500 are in here.");
}

TEST(Words, TranslateACauseButNeverAName) {
  const Message cause("net.hung_up", "the other end hung up");
  for (const std::string& address : std::vector<std::string>{"[::1]:7450", "play.example"}) {
    EXPECT_EQ(sent_in_japanese({"link.lost", "Lost the connection to {}: {}.", address, cause}),
              address + " との接続が切れました（相手側が切断しました）。");
  }
  for (const std::string& name : std::vector<std::string>{"Hold", "{0}", "{"}) {
    EXPECT_EQ(sent_in_japanese({"room.not_found", "there is no room named \"{}\"", name}),
              "「" + name + "」というルームはありません。");
  }
}

TEST(Words, TranslateWhatTheChecksReallyThrow) {
  EXPECT_EQ(
      failure_in_japanese([] { clean_text("abcd", 3, Message("what.your_name", "your name")); }),
      "あなたの名前は3文字までです（現在4文字）");
  EXPECT_EQ(failure_in_japanese([] { setting_named("width").parse("9"); }),
            "幅に \"9\" は使えません。範囲は3～7です");
  for (const Setting& setting : all_settings()) {
    if (!setting.choices.empty()) continue;  // Those are never typed.
    EXPECT_THAT(failure_in_japanese([&] { setting.parse("-1"); }),
                ::testing::Not(test::contains_regex("[a-z][a-z]")));
  }
}

TEST(Words, ShowTheEnglishOfAnOlderOrNewerServer) {
  EXPECT_EQ(sent_in_japanese(Message("this room is {full")), "This room is {full.");
  EXPECT_EQ(sent_in_japanese({"room.not_yet_invented", "wait {} s", 3}), "Wait 3 s.");
  EXPECT_EQ(sent_in_japanese({"room.full", "without its number"}), "Without its number.");
  EXPECT_EQ(Words().sentence(v1::Error()), "The server refused that.");
  EXPECT_EQ(Words().sentence(message_of(v1::Error())), "The server refused that.");
}

TEST(Words, ShowTheEnglishOfAMessageThatIsTooDeepOrTooWide) {
  Message deep("a name");
  for (int depth = 0; depth < 40; ++depth) deep = Message("text.empty", "empty", deep);
  EXPECT_EQ(sent_in_japanese(deep), "Empty.");
  Message wide("text.empty", "empty", "a name");
  wide.arguments.resize(1000);
  EXPECT_EQ(sent_in_japanese(wide), "Empty.");
  EXPECT_EQ(sent_in_japanese({"text.empty", "empty", std::string(5000, 'a')}), "Empty.");
}

TEST(Words, BoundAMessageThatDoublesItsArgumentAtEachLevel) {
  Message doubling("a");
  for (int depth = 0; depth < 30; ++depth) doubling = Message("setting.not_table", "a", doubling);
  EXPECT_LT(sent_in_japanese(doubling).size(), 5000);
}

}  // namespace
}  // namespace linefall::client
