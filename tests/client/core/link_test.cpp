#include "client/core/links/link.hpp"

#include <gmock/gmock.h>

#include <array>
#include <random>

#include "common/text/text.hpp"
#include "common/wire/limits.hpp"

namespace linefall::client {
namespace {

using To = Link::To;

std::string fault_in_link(const std::string& text) {
  try {
    return "none in " + to_string(parse_link(text));
  } catch (const LinkError& error) {
    return error.what();
  }
}

TEST(Link, ReadsEveryPathOfAServer) {
  const std::string base = "https://example.org:7450";
  for (const char* path : {"", "/", "/play", "/leaderboard", "/p/9b1e", "/t/cup"})
    EXPECT_EQ(parse_link(base + path), Link{.base = base}) << path;
  EXPECT_EQ(parse_link(base + "/r/friday"), (Link{base, To::seat, "friday"}));
  EXPECT_EQ(parse_link(base + "/r/friday/watch"), (Link{base, To::watch, "friday"}));
  EXPECT_EQ(parse_link(base + "/r/watch/overlay"), (Link{base, To::overlay, "watch"}));
  EXPECT_EQ(parse_link(base + "/m/5f0c"), (Link{base, To::replay, "", "5f0c"}));
  EXPECT_EQ(parse_link("/m/5f0c/replay?t=90&round=2"), (Link{"", To::replay, "", "5f0c", 2, 90}));
  EXPECT_EQ(
      parse_link("/r/a?token=T&name=Ann+Lee&invite=I&utm_source=chat#top"),
      (Link{.to = To::seat, .room = "a", .name = "Ann Lee", .invite = "I", .view_token = "T"}));
}

TEST(Link, ReadsWhatPeopleTypeAndPaste) {
  EXPECT_EQ(parse_link(" <HTTPS://Example.ORG/R/金曜の 会/Watch/>\r\n"),
            (Link{"https://example.org", To::watch, "金曜の 会"}));
  EXPECT_EQ(parse_link("linefall://h/r/C++%2F100%").room, "C++/100%");
  EXPECT_EQ(parse_link("http://h?name=&t=x"), Link{.base = "http://h"});
}

TEST(Link, NamesWhatIsWrongWithIt) {
  using testing::HasSubstr;
  EXPECT_THAT(fault_in_link("ftp://h/play"), HasSubstr("starts with https://"));
  EXPECT_THAT(fault_in_link(""), HasSubstr("starts with https://"));
  EXPECT_THAT(fault_in_link("https:///r/a"), HasSubstr("is not HOST"));
  EXPECT_THAT(fault_in_link("https://good.example@evil.example/"), HasSubstr("is not HOST"));
  for (const char* path : {"/r", "/r/a/b", "/r/a/watch/b", "/m/1/watch", "/x"})
    EXPECT_THAT(fault_in_link(path), HasSubstr("leads nowhere"));
  for (const std::string& room : {std::string(33, 'a'), std::string("%1B[2J"), std::string("%FF")})
    EXPECT_THAT(fault_in_link("/r/" + room), HasSubstr("the link's room"));
  EXPECT_THAT(fault_in_link("/play?name=%0Aa%07"), HasSubstr("the name in the link"));
  for (const char* tick : {"-1", "1.5", "99999999999"})
    EXPECT_THAT(fault_in_link(std::string("/m/1/replay?t=") + tick), HasSubstr("whole number"));
  EXPECT_THAT(fault_in_link("/r/a?invite=%FF"), HasSubstr("damaged"));
  EXPECT_THAT(fault_in_link("/play?" + std::string(max_link_bytes, 'a')), HasSubstr("at most"));
}

TEST(Link, LeadsToTheGamesOwnPortUnlessItNamesAnother) {
  EXPECT_EQ(server_of(parse_link("https://example.org/r/a")), "example.org");
  EXPECT_EQ(server_of(parse_link("http://example.org:7451/r/a")), "example.org");
  EXPECT_EQ(server_of(parse_link("linefall://[::1]:9000")), "[::1]:9000");
  EXPECT_EQ(link_base_of("Example.org"), "https://example.org:7450");
  EXPECT_EQ(link_base_of("example.org:9000"), "https://example.org:9000");
  EXPECT_EQ(link_base_of("::1"), "https://[::1]:7450");
  EXPECT_EQ(link_base_of("[::1]:9000"), "https://[::1]:9000");
}

TEST(Link, TakesNoBaseThatIsMoreThanAServer) {
  EXPECT_TRUE(is_link_base("https://example.org"));
  for (const char* text : {"", "/play", "https://h/r/a", "https://h\x1b[2J", "javascript://h"})
    EXPECT_FALSE(is_link_base(text)) << text;
}

TEST(Link, ToARoomOfDotsSurvivesABrowser) {
  EXPECT_EQ(to_string({.to = To::watch, .room = ".."}), "/r/..%20/watch");
  EXPECT_EQ(parse_link("/r/..%20/watch").room, "..");
}

TEST(Link, IsTheSamePlaceInAnyRoleAndAtAnyTick) {
  EXPECT_TRUE(is_same_place(parse_link("/r/den?name=a"), parse_link("/r/Den/watch?invite=b")));
  EXPECT_TRUE(is_same_place(parse_link("/m/1"), parse_link("/m/1/replay?t=5")));
  EXPECT_FALSE(is_same_place(parse_link("/r/den"), parse_link("/play")));
  EXPECT_FALSE(is_same_place(parse_link("/m/1"), parse_link("/m/2")));
}

TEST(Link, ComesBackTheSameFromItsText) {
  constexpr std::u32string_view letters = U"aZ09/?#%&=+.:;<>\"'\\~-é金😀 ";
  constexpr std::array bases{"", "https://example.org", "http://h:80", "linefall://[::1]:7450"};
  for (unsigned seed = 0; seed < 1000; ++seed) {
    std::minstd_rand random(seed);
    const auto any_text = [&](int max_characters) {
      std::u32string text(1, letters[random() % (letters.size() - 1)]);
      for (auto more = random() % max_characters; more > 0; --more)
        text += letters[random() % letters.size()];
      return clean_text(to_utf8(text), max_characters, "text");
    };
    Link link{.base = bases[random() % bases.size()], .to = static_cast<To>(random() % 5)};
    if (link.is_to_room()) link.room = any_text(max_room_name_characters);
    if (link.is_to_room() && random() % 2 == 0) link.invite = "aB3&=";
    if (link.to == To::replay) {
      link.match = "5f0c2a9e41d7b386";
      link.round = static_cast<int>(1 + random() % 3);
      link.tick = static_cast<Tick>(random() % 3 * 1000);
    }
    if (random() % 2 == 0) link.name = any_text(max_name_characters);
    if (random() % 2 == 0) link.view_token = "00ff";
    ASSERT_EQ(parse_link(to_string(link)), link) << "seed " << seed << ": " << to_string(link);
  }
}

}  // namespace
}  // namespace linefall::client
