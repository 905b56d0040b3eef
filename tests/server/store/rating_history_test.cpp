// A rating's history ends at its present value, and shows only what the public may know.

#include "common/rules/presets.hpp"
#include "server/store/sqlite/records_file.hpp"
#include "server/store/sqlite/sql.hpp"
#include "tests/server/store/records.hpp"

namespace linefall::server {
namespace {

class RatingHistories : public Records {
 protected:
  void SetUp() override { open(); }

  RatingHistory history_of(const NamedPlayer& player) {
    const auto history = std::make_shared<RatingHistory>();
    const v1::ServerMessage outcome = reply_to(
        [&](const auto& reply) { store->ask_for_rating_history(player.identity, history, reply); });
    EXPECT_FALSE(outcome.has_error()) << outcome.error().message();
    return *history;
  }

  // Each changed the rating of player 1, who is ann, by `change`.
  void add_duels(int count, bool is_rated, double change) {
    const auto database = open_records(data.path());
    database->exec(fmt::format(R"sql(
      CREATE TEMP TABLE n AS WITH RECURSIVE up (i) AS
        (SELECT max(number) + 1 FROM matches UNION ALL SELECT i + 1 FROM up LIMIT {0}) SELECT i FROM up;
      INSERT INTO matches SELECT i, i, 0, 'r', 1, 1, 'standard', 0, 'versus', 0, 1, 1, 1, 1, {1}, 0, 1, NULL FROM n;
      INSERT INTO seats SELECT i, 0, 1, 'ann', 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, {2}, 0 FROM n;
      INSERT INTO appearances SELECT 1, 1, i FROM n;
      UPDATE ratings SET matches = matches + {0} * {1} WHERE player = 1)sql",
                               count, static_cast<int>(is_rated), change));
  }
};

TEST_F(RatingHistories, FollowEachRatingApart) {
  EXPECT_TRUE(history_of(ann).flat.empty());
  save(rated(ann, bob));
  const double after_win = record_of(ann).rating().value();
  MatchRecord in_pit = rated(bob, ann);
  *in_pit.replay.mutable_rules() = rules_to_wire(preset_named("pit").rules, "pit");
  save(in_pit);
  save(match({ann, bob}));
  now_ms += 1000;
  save(rated(bob, ann));

  const RatingHistory history = history_of(ann);
  ASSERT_EQ(history.flat.size(), 3);
  EXPECT_NEAR(history.flat[0].value, 1500, 1e-6);
  EXPECT_NEAR(history.flat[1].value, after_win, 1e-6);
  EXPECT_EQ(history.flat[2].value, record_of(ann).rating().value());
  EXPECT_EQ(history.flat[2].at_ms - history.flat[1].at_ms, 1000);
  ASSERT_EQ(history.pit.size(), 2);
  EXPECT_EQ(history.pit[1].value, record_of(ann).pit_rating().value());
}

TEST_F(RatingHistories, HaveNoStepForAMatchThatIsPrivateOrUnderEmbargo) {
  save(rated(ann, bob));
  MatchRecord old_private = rated(ann, cat);  // The first release kept such matches private.
  old_private.is_public = false;
  save(old_private);
  MatchRecord delayed = rated(bob, ann);
  delayed.embargo = std::chrono::seconds{30};
  save(delayed);

  EXPECT_EQ(history_of(ann).flat.size(), 2);
  EXPECT_TRUE(history_of(cat).flat.empty());
}

TEST_F(RatingHistories, HoldOnlyTheNewestChangesAmongTheNewestMatches) {
  save(rated(ann, bob));
  add_duels(max_rating_changes, true, 1);
  const std::vector<RatingPoint> points = history_of(ann).flat;
  ASSERT_EQ(points.size(), max_rating_changes + 1);
  EXPECT_NEAR(points.back().value - points.front().value, max_rating_changes, 1e-6);

  add_duels(max_searched_matches - 1, false, 0);
  EXPECT_EQ(history_of(ann).flat.size(), 2);
}

}  // namespace
}  // namespace linefall::server
