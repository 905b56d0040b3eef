// A set's result: its totals, its rounds and how it ended.
#include <gmock/gmock.h>

#include "tests/client/ui/record_scenes.hpp"
#include "tests/client/ui/set_scenes.hpp"
#include "tests/client/ui/using.hpp"

namespace linefall::client::ui {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;

TEST(SetResult, HasTheTotalsOfAllRoundsAndARowForEach) {
  const std::vector<std::string> texts = texts_of(set_result_scene(2, 3));
  EXPECT_THAT(texts, Contains(HasSubstr("3 rounds in 3:00")));
  EXPECT_THAT(texts, IsSupersetOf({"1.25", "33.0", "333"}));
  EXPECT_THAT(texts, IsSupersetOf({"101.0 – 101.0", "102.0 – 102.0", "103.0 – 103.0"}));
  EXPECT_EQ(std::ranges::count(texts, "2.00 – 1.50"), 3);
  EXPECT_EQ(std::ranges::count(texts, "1:00"), 3);
}

TEST(SetResult, EveryRoundAndEveryPlayerCanBePagedTo) {
  Scene duel = set_result_scene(2, 197);
  while (hit(Key::page_down, duel)) continue;
  EXPECT_THAT(texts_of(duel), Contains("297.0 – 297.0"));

  Scene crowd = set_result_scene(99, 197);
  while (hit(Key::page_down, crowd)) continue;
  click_on("second_page", crowd);
  while (hit(Key::right, crowd)) continue;
  EXPECT_THAT(texts_of(crowd), IsSupersetOf({"p99", "297.0"}));
}

TEST(SetResult, SaysWhenItEndedByForfeit) {
  Scene scene = set_result_scene(2, 3);
  v1::SetSummary& summary = *scene.connection->round->result->mutable_summary();
  summary.set_ended_by(v1::ENDED_BY_FORFEIT);
  summary.mutable_round_results(2)->set_ended_by(v1::ENDED_BY_FORFEIT);
  EXPECT_THAT(texts_of(scene), IsSupersetOf({"You win by forfeit", "Ended by forfeit"}));
}

TEST(SetResult, WithoutASummarySaysThatItHasOnlyTheLastRound) {
  Scene scene = set_result_scene(2, 3);
  scene.connection->round->result->clear_summary();
  EXPECT_THAT(texts_of(scene), Contains(HasSubstr("last round only, 1:40")));
}

TEST(SetResult, TheChartTakesTheRoundsPlaceWhenAskedFor) {
  Scene scene = set_result_scene(2, 3);
  click_on("chart", scene);
  EXPECT_THAT(texts_of(scene), Contains("Total attack in round 3"));
  EXPECT_FALSE(has_widget("chart", set_result_scene(2, 1)));
}

TEST(SetResult, RowsWithUnknownSeatsOrNoFiguresStillShow) {
  Scene scene = set_result_scene(2, 3);
  v1::RoundResult& row =
      *scene.connection->round->result->mutable_summary()->mutable_round_results(0);
  row.clear_seats();
  row.set_winner_seats(0, UINT32_MAX);
  row.set_ticks(UINT32_MAX);
  EXPECT_THAT(texts_of(scene), Contains("Draw"));
}

TEST(SetResult, ExplainsARatedWinThatEarnedNothing) {
  Scene scene = set_result_scene(2, 3);
  scene.connection->identity = "k0";
  v1::MatchSummary& match = *scene.connection->records.last_saved.emplace().mutable_match();
  match = recorded_match(2);
  match.set_id(scene.connection->round->match_id);
  match.mutable_players(0)->set_rating_change(0);
  EXPECT_THAT(texts_of(scene), Contains(HasSubstr("Your rating is unchanged")));
  EXPECT_THAT(texts_of(scene), Contains(HasSubstr("hardly played")));
  match.mutable_players(0)->set_rating_change(0.2);
  EXPECT_THAT(texts_of(scene), testing::Not(Contains(HasSubstr("hardly played"))));
}

}  // namespace
}  // namespace linefall::client::ui
