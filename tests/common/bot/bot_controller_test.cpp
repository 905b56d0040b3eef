#include <gtest/gtest.h>

#include "common/bot/levels.hpp"
#include "common/rules/presets.hpp"
#include "tests/common/bot/bot_game.hpp"
#include "tests/common/rules/drawn_game.hpp"

namespace linefall {
namespace {

double pieces_a_second(const BotGame& bot_game) {
  return static_cast<double>(bot_game.counters().pieces) * ticks_per_second /
         bot_game.board().tick();
}

void expect_to_survive(Conditions conditions, int pieces) {
  for (const bool on_server : {false, true}) {
    conditions.on_server = on_server;
    EXPECT_GE(BotGame(conditions).play_pieces(pieces).counters().pieces, pieces)
        << (on_server ? "on the server" : "in a client");
  }
}

TEST(BotController, SendsMoreTheDeeperItSearches) {
  const auto attack_with = [](int nodes) {
    BotGame bot_game({.bot = {.level = max_bot_level, .pps = max_bot_pps, .nodes = nodes}});
    EXPECT_EQ(bot_game.play_pieces(200).counters().pieces, 200);
    return bot_game.counters().attack;
  };
  const int looking_ahead = attack_with(1500);
  EXPECT_GT(looking_ahead, 120);
  EXPECT_GT(looking_ahead, attack_with(1) + 20);
}

TEST(BotController, DigsThroughSteadyGarbage) {
  const Counters counters = BotGame({.garbage_percent = 20}).play_pieces(1000).counters();
  EXPECT_EQ(counters.pieces, 1000);
  EXPECT_GT(counters.garbage_lines, 50);
}

TEST(BotController, SurvivesUnderEveryPreset) {
  for (const char* preset : {"standard", "league", "royale", "classic"}) {
    SCOPED_TRACE(preset);
    expect_to_survive({.rules = preset_named(preset).rules}, 200);
  }
}

TEST(BotController, SurvivesWithoutHoldOrPreviews) {
  expect_to_survive({.rules = {.hold = false, .previews = 0}}, 200);
  expect_to_survive({.rules = {.previews = 0}}, 200);
}

TEST(BotController, SurvivesStrongGravityAtASlowPace) {
  expect_to_survive({.rules = {.gravity = 30 * one_whole}, .bot = {.level = 5, .pps = 500}}, 200);
  expect_to_survive({.rules = {.gravity = max_gravity}, .bot = {.level = 5, .pps = 500}}, 100);
}

TEST(BotController, MakesItsMovesBeforeTheTimeLimit) {
  expect_to_survive({.rules = {.piece_ticks = 30}, .bot = {.level = 5, .pps = min_bot_pps}}, 200);
}

TEST(BotController, RecoversFromActionsThatHadNoEffect) {
  expect_to_survive({.rules = {.previews = 0}, .lost_tick_percent = 25}, 300);
}

TEST(BotController, KeepsThePaceThatItIsGiven) {
  for (const Thousandths pps : {500, 1700, 4000, 7000, 10'000}) {
    BotGame bot_game({.bot = {.level = max_bot_level, .pps = pps}});
    EXPECT_NEAR(1000 * pieces_a_second(bot_game.play_pieces(300)), pps, pps * 0.03);
  }
}

TEST(BotController, KeepsTenPiecesASecondInSpiteOfLateAnswersIfNothingFlashes) {
  BotGame bot_game({.rules = {.flash_ticks = 0}, .on_server = true});
  EXPECT_NEAR(pieces_a_second(bot_game.play_pieces(300)), 10, 0.3);
}

TEST(BotController, PlaysAtItsLevelsOwnPaceUnlessTold) {
  for (int level = min_bot_level; level <= max_bot_level; ++level) {
    BotGame bot_game({.bot = {.level = level}});
    EXPECT_NEAR(1000 * pieces_a_second(bot_game.play_pieces(50)), skill_of(level).pps, 50);
  }
}

TEST(BotController, SpreadsItsMovesOverTicksAtASlowPace) {
  BotGame bot_game({.bot = {.level = max_bot_level, .pps = one_whole}});
  int busy_ticks = 0;
  int crowded_ticks = 0;
  while (bot_game.counters().pieces < 50) {
    const int actions = bot_game.tick().size();
    busy_ticks += actions > 0 ? 1 : 0;
    crowded_ticks += actions > 1 ? 1 : 0;
  }
  EXPECT_GT(busy_ticks, 150);
  EXPECT_LT(crowded_ticks, 10);
}

TEST(BotController, AttacksLessAtTheLowestLevelThanAtTheHighest) {
  const auto attack_at = [](int level) {
    return BotGame({.bot = {.level = level, .pps = max_bot_pps}})
        .play_pieces(1000)
        .counters()
        .attack;
  };
  EXPECT_LT(attack_at(min_bot_level) * 11, attack_at(max_bot_level) * 10);
}

TEST(BotController, PlaysTheSamePiecesAlikeOnlyForTheSameSeed) {
  const auto rows_with_seed = [](std::uint64_t seed) {
    DrawnGame game({}, "TSZJLOITSZJLOI");
    BotController controller({.level = min_bot_level, .pps = 10 * one_whole}, seed);
    while (game.state().counters.pieces < 12) game.play(controller.play(game.board));
    return game.rows();
  };
  EXPECT_EQ(rows_with_seed(1), rows_with_seed(1));
  EXPECT_NE(rows_with_seed(1), rows_with_seed(2));
}

TEST(BotController, AsksOnceAndIgnoresTheAnswerForAPieceThatHasLocked) {
  DrawnGame game({}, "TOI");
  BotController controller({.pps = max_bot_pps}, 1);
  EXPECT_FALSE(controller.search_request(game.board)) << "no piece is falling yet";
  game.wait(1);
  const SearchRequest first = controller.search_request(game.board).value();
  EXPECT_FALSE(controller.search_request(game.board));

  game.play({Action::hard_drop});
  const SearchRequest second = controller.search_request(game.board).value();
  game.wait(5);
  controller.on_result(search_move(first));
  EXPECT_TRUE(controller.actions(game.board).empty());
  controller.on_result(search_move(second));
  EXPECT_EQ(controller.actions(game.board).back(), Action::hard_drop);
}

}  // namespace
}  // namespace linefall
