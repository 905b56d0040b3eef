#include "client/app/records_client.hpp"

#include <gmock/gmock.h>

#include "common/replay/replay.hpp"
#include "tests/client/app/game_fixture.hpp"

namespace linefall::client::app {
namespace {

Session welcomed_session() {
  Session session("ann");
  v1::ServerMessage message;
  message.mutable_welcome()->set_identity("k");
  session.receive(message, {});
  session.take_outgoing();
  return session;
}

v1::ReplayPart replay_part(std::uint32_t offset, const std::string& data, std::uint32_t total) {
  v1::ReplayPart part;
  part.mutable_request()->set_match_id("m");
  part.mutable_request()->set_offset(offset);
  part.set_data(data);
  part.set_total_bytes(total);
  return part;
}

TEST(RecordsClient, ALateAnswerIsNotShownUnderAnotherTab) {
  Session session = welcomed_session();
  RecordsClient desk;
  ui::RecordsChoice choice;
  desk.follow(&choice, session);
  choice.tab = ui::RecordsChoice::Tab::all_matches;
  desk.follow(&choice, session);
  EXPECT_EQ(session.take_outgoing().size(), 1);

  desk.hear(v1::MatchList(), session);
  EXPECT_TRUE(std::holds_alternative<std::monostate>(desk.records().answer));
  desk.follow(&choice, session);
  EXPECT_EQ(session.take_outgoing().at(0).list_matches().identity(), "");
  desk.hear(v1::MatchList(), session);
  desk.follow(&choice, session);
  EXPECT_TRUE(std::holds_alternative<v1::MatchList>(desk.records().answer));
  EXPECT_THAT(session.take_outgoing(), testing::IsEmpty());
}

TEST(RecordsClient, AsksAgainWhatALostConnectionLeftUnanswered) {
  Session session = welcomed_session();
  RecordsClient desk;
  const ui::RecordsChoice choice;
  desk.follow(&choice, session);
  desk.fetch_replay("m", session);
  desk.hear(replay_part(0, "abc", 5), session);
  session.reconnect();
  session.take_outgoing();
  v1::ServerMessage message;
  message.mutable_welcome()->set_identity("k");
  session.receive(message, {});

  desk.follow(&choice, session);
  const auto asked = session.take_outgoing();
  ASSERT_EQ(asked.size(), 2);
  EXPECT_EQ(asked[0].get_replay().offset(), 3);
  EXPECT_TRUE(asked[1].has_list_matches());
}

TEST(RecordsClient, AReplayIsPutTogetherFromItsParts) {
  Session session = welcomed_session();
  RecordsClient desk;
  desk.fetch_replay("m", session);
  desk.hear(replay_part(0, "abc", 5), session);
  desk.hear(replay_part(0, "abc", 5), session);
  EXPECT_FALSE(desk.take_replay());
  EXPECT_EQ(session.take_outgoing().back().get_replay().offset(), 3);
  desk.hear(replay_part(3, "de", 5), session);
  EXPECT_EQ(desk.take_replay(), "abcde");
}

TEST(RecordsClient, AServerCannotMakeADownloadEndless) {
  for (const v1::ReplayPart& part :
       {replay_part(0, "", 5), replay_part(0, "abcdef", 5), replay_part(0, "a", UINT32_MAX)}) {
    Session session = welcomed_session();
    RecordsClient desk;
    desk.fetch_replay("m", session);
    EXPECT_THROW(desk.hear(part, session), ReplayError);
    EXPECT_FALSE(desk.records().is_fetching_replay);
  }
}

TEST(Game, AnOfflineMatchCanBeWatchedAtOnceAndAfterARestartAndSaved) {
  const test::TempFolder profile;
  {
    Desk desk({.solo = Preset{"standard", {.mode = Mode::marathon}}, .profile = profile.path()});
    ASSERT_TRUE(desk.sees([&](const Scene& now) {
      const bool is_over = ui::screen_of(now) == Screen::result;
      if (!is_over) desk.hit(Key::space);
      return is_over && now.connection->records.last_saved;
    }));
    EXPECT_TRUE(desk.scene().connection->records.last_saved->personal_best());
    desk.hit(Key::v);
    ASSERT_TRUE(desk.reaches(Screen::replay));
  }
  Desk desk({.profile = profile.path()});
  desk.hit(Key::r);
  ASSERT_TRUE(desk.sees([](const Scene& now) {
    return std::holds_alternative<v1::MatchList>(now.connection->records.answer);
  }));
  const auto list = std::get<v1::MatchList>(desk.scene().connection->records.answer);
  ASSERT_EQ(list.matches_size(), 1);
  desk.click("match " + list.matches(0).id());
  ASSERT_TRUE(desk.reaches(Screen::replay));
  desk.hit(Key::s);
  desk.hit(Key::escape);
  ASSERT_TRUE(desk.reaches(Screen::records));
  desk.click("saved");
  desk.click("file " + desk.scene().saved_replays.at(0).string());
  EXPECT_TRUE(desk.reaches(Screen::replay));
}

TEST(Game, AProfileThatCannotBeWrittenStillPlaysOffline) {
  const test::TempFolder folder;
  folder.write("a file", "");
  Desk desk({.profile = folder.path() / "a file" / "profile"});
  desk.hit(Key::b);
  EXPECT_TRUE(desk.reaches(Screen::match));
}

}  // namespace
}  // namespace linefall::client::app
