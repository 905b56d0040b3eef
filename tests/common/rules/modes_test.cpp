#include <gtest/gtest.h>

#include <cmath>

#include "common/rules/pace.hpp"
#include "common/rules/score.hpp"
#include "tests/common/rules/drawn_game.hpp"

namespace linefall {
namespace {

using enum Action;

constexpr Tick second(int count) { return count * ticks_per_second; }

// A game that has been going for a while, with an I to come.
DrawnGame game_in_progress(const Rules& rules, const Rows& rows, Tick tick,
                           Counters counters = {}) {
  BoardState state = board_from(rows, "IT").state();
  state.tick = tick;
  state.counters = counters;
  return DrawnGame(Board(rules, state));
}

TEST(Ramps, GravityGrowsOnceASecondUpToItsLimit) {
  EXPECT_EQ(gravity_at({}, second(121) - 1, 0), 1200);
  EXPECT_EQ(gravity_at({}, second(121), 0), 1410);
  EXPECT_EQ(gravity_at({}, second(220), 0), 22'200);
  EXPECT_EQ(gravity_at({}, second(100'000), 0), max_gravity);
}

TEST(Ramps, TheBoardFallsAndAttacksByItsOwnTick) {
  DrawnGame game = game_in_progress({}, Rows(5, "#########."), second(305));
  game.wait(3);
  EXPECT_EQ(game.piece().lowest_layer(), 17) << "40.05 rows a second";
  game.play(bar_down_the_right);
  EXPECT_EQ(game.all<Locked>().at(0).attack, 8) << "a multiplier of 2";
}

TEST(Ramps, SuddenDeathDoublesEveryHalfMinute) {
  EXPECT_EQ(sudden_death_rows({}, 299), 0);
  EXPECT_EQ(sudden_death_rows({}, 300), 1);
  EXPECT_EQ(sudden_death_rows({}, 329), 1);
  EXPECT_EQ(sudden_death_rows({}, 330), 2);
  EXPECT_EQ(sudden_death_rows({}, 360), 4);
  EXPECT_EQ(sudden_death_rows({}, 100'000), 1024);
}

TEST(Ramps, LeaveSoloGamesAlone) {
  const Rules sprint{.mode = Mode::sprint};
  EXPECT_EQ(gravity_at(sprint, second(1000), 0), sprint.gravity);
  EXPECT_EQ(multiplier_at(sprint, second(1000)), one_whole);
  EXPECT_EQ(sudden_death_rows(sprint, 1000), 0);
}

TEST(ComboLogarithms, AgreeWithTheRealFunction) {
  const Rules rules{.combo_table = ComboTable::multiplier};
  for (int combo = 2; combo <= 67; ++combo) {
    Streaks streaks{.combo = combo - 1};
    const int rows = total_rows(attack_of({.lines = 1}, streaks, rules, 1000 * one_whole));
    EXPECT_NEAR(rows + 0.5, 1000 * std::log(1 + 1.25 * combo), 0.52) << combo;
  }
}

TEST(Score, FollowsTheTable) {
  const Streaks first{.combo = 0, .b2b = 0};
  EXPECT_EQ(points_for({}, {}, 1), 0);
  EXPECT_EQ(points_for({.lines = 3}, {.combo = 0}, 1), 500);
  EXPECT_EQ(points_for({.spin = Spin::mini}, {.b2b = 3}, 1), 100);
  EXPECT_EQ(points_for({.lines = 2, .spin = Spin::full}, first, 1), 1200);
  EXPECT_EQ(points_for({.lines = 4, .perfect = true}, first, 1), 800 + 3500);
  EXPECT_EQ(points_for({.lines = 4}, {.combo = 2, .b2b = 1}, 3), 3 * (1200 + 100));
}

TEST(Score, CountsDroppedRowsButNotFallenOnes) {
  DrawnGame game({}, "OT");
  game.wait(50);
  game.play({soft_drop, soft_drop, hard_drop});
  EXPECT_EQ(game.state().counters.score, 2 * 1 + 16 * 2);
}

TEST(Marathon, SpeedsUpEveryTenRowsByItsFormula) {
  const Rules rules{.mode = Mode::marathon};
  EXPECT_EQ(level_at(rules, 9), 1);
  EXPECT_EQ(level_at(rules, 5000), max_level);
  for (int step = 0; step < max_level; ++step) {
    const double rows_a_second = std::min(std::pow(0.8 - 0.007 * step, -step), 1200.0);
    EXPECT_NEAR(gravity_at(rules, 0, 10 * step), 1000 * rows_a_second, 1) << step;
  }
}

TEST(Sprint, EndsOnTheLockThatClearsItsLastRow) {
  for (const int lines : {sprint_lines - 2, sprint_lines - 1}) {
    DrawnGame game = game_in_progress({.mode = Mode::sprint}, {"JJJ....LLL"}, 77, {.lines = lines});
    game.play({hard_drop});
    ASSERT_EQ(game.board.is_over(), lines + 1 == sprint_lines);
    if (game.board.is_over()) {
      EXPECT_EQ(game.state().ending, (Ending{77, EndReason::finished}));
    }
  }
}

TEST(Ultra, EndsAfterTwoMinutes) {
  DrawnGame game = game_in_progress({.mode = Mode::ultra}, {}, second(120) - 1);
  game.wait(1);
  EXPECT_FALSE(game.board.is_over());
  game.play({hard_drop});
  EXPECT_EQ(game.state().ending, (Ending{second(120), EndReason::finished}));
  EXPECT_EQ(game.state().counters.pieces, 0);
}

TEST(Dig, CountsOnlyGarbageRowsAndCancelsNone) {
  const Counters nearly_done{.garbage_lines = dig_lines - 1};
  DrawnGame plain = game_in_progress({.mode = Mode::dig}, Rows(2, "#########."), 0, nearly_done);
  plain.board.receive({.rows = 3});
  plain.play(bar_down_the_right);
  EXPECT_FALSE(plain.board.is_over());
  EXPECT_EQ(plain.state().incoming.rows(), 3);

  DrawnGame garbage = game_in_progress({.mode = Mode::dig}, {"GGGGGGGGG."}, 0, nearly_done);
  garbage.play(bar_down_the_right);
  EXPECT_EQ(garbage.state().ending.reason, EndReason::finished);
}

TEST(Practice, HasNeitherGravityNorATimeLimit) {
  DrawnGame game({}, "TO", {.mode = Mode::practice});
  game.wait(second(60));
  EXPECT_EQ(game.piece().shape, Shape::t);
  EXPECT_EQ(game.piece().lowest_layer(), 19);
}

}  // namespace
}  // namespace linefall
