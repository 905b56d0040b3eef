#include <gmock/gmock.h>

#include "client/ui/model/record_wording.hpp"
#include "tests/client/ui/record_scenes.hpp"
#include "tests/client/ui/using.hpp"

namespace linefall::client::ui {
namespace {

TEST(Records, AMatchIsToldFromTheSideOfWhoeverIsAskedAbout) {
  const Words words;
  v1::MatchSummary duel = recorded_match(2);
  duel.mutable_players(1)->set_rating_change(-12.4);
  EXPECT_EQ(result_text(words, duel, "k0"), "Won 10–9");
  EXPECT_EQ(result_text(words, duel, "k1"), "Lost 9–10  -12");
  EXPECT_EQ(result_text(words, duel, ""), "10–9");
  EXPECT_EQ(result_text(words, recorded_match(99), "k11"), "12th");
  EXPECT_EQ(result_text(words, recorded_match(1, "sprint"), ""), "1:02.35");
  EXPECT_EQ(result_text(words, recorded_match(1, "ultra"), ""), "1,234,567");
  EXPECT_EQ(result_text(words, recorded_match(0), ""), "");
}

TEST(Records, AnyTimeThatAServerSendsHasAnAge) {
  const std::int64_t now = 20'000 * day_ms;
  EXPECT_EQ(age_text({}, now - 90'000, now), "1 min ago");
  EXPECT_EQ(age_text({}, now - 3 * day_ms, now), "3 days ago");
  EXPECT_EQ(age_text({}, now - 30 * day_ms, now), "2024-09-04");
  EXPECT_EQ(age_text({}, INT64_MAX, now), "Just now");
  EXPECT_EQ(age_text({}, INT64_MIN, now), "1970-01-01");
}

TEST(Records, TurningAPageAsksForTheMatchesBeforeTheLastOneShown) {
  Scene scene = match_list_scene();
  const auto before = [&] { return query_for(scene.form.records, "k0")->list_matches().before(); };
  hit(Key::page_down, scene);
  EXPECT_EQ(before(), 93);
  hit(Key::page_up, scene);
  EXPECT_EQ(before(), 0);
}

TEST(Records, AMatchLeadsToItsReplayOrSaysThatItIsGone) {
  Scene scene = match_list_scene();
  EXPECT_EQ(std::get<FetchReplay>(click_on("match m2", scene).value()).match_id, "m2");
  EXPECT_THAT(refusal_in(click_on("match m4", scene)), testing::HasSubstr("no longer keeps"));
}

TEST(Records, AMatchSaysHowItEndedAndItsDetailsHaveItsRounds) {
  Scene scene = match_list_scene();
  EXPECT_THAT(texts_of(scene), testing::Contains("Won by forfeit  +162"));
  click_on("details m2", scene);
  EXPECT_THAT(texts_of(scene), testing::Contains(testing::HasSubstr("Rounds won: 10–9")));
  EXPECT_THAT(texts_of(scene), testing::Contains("101.0 – 101.0"));
  EXPECT_EQ(std::get<FetchReplay>(hit(Key::enter, scene).value()).match_id, "m2");
  hit(Key::escape, scene);
  EXPECT_EQ(page_of(scene).focused(scene.form)->id, "details m2");
}

TEST(Records, ProvisionalRatingsAreMarkedAndThePitHasItsOwn) {
  Scene scene = leaderboard_scene();
  EXPECT_EQ(std::ranges::count(texts_of(scene), "Provisional"), 2);
  click_on("board", scene);
  hit(Key::right, scene);
  EXPECT_EQ(query_for(scene.form.records, "k0")->get_leaderboard().board(), "pit_rating");
  EXPECT_THAT(texts_of(profile_scene()),
              testing::IsSupersetOf({"Pit rating", "1600 ± 700", "Provisional"}));
}

TEST(Records, ALeaderboardLeadsToAProfileAndThatToItsMatches) {
  Scene scene = leaderboard_scene();
  click_on("player k3", scene);
  EXPECT_EQ(query_for(scene.form.records, "k0")->get_player_record().identity(), "k3");
  scene.connection->records = profile_scene().connection->records;
  click_on("their_matches", scene);
  EXPECT_EQ(query_for(scene.form.records, "k0")->list_matches().identity(), "k3");
  v1::MatchList theirs;
  *theirs.add_matches() = recorded_match(4);
  scene.connection->records.answer = theirs;
  EXPECT_THAT(texts_of(scene), testing::Contains("Matches of p3"));
}

}  // namespace
}  // namespace linefall::client::ui
