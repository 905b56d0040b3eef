#include <gtest/gtest.h>

#include "common/bot/terrain.hpp"
#include "common/rules/presets.hpp"
#include "common/rules/stack_text.hpp"
#include "tests/common/bot/trial.hpp"

namespace linefall {
namespace {

constexpr std::array pit_presets{"pit", "pit-flat", "pit-extended"};

TEST(PitPilot, ClearsAHundredLayersOfFlatPiecesAlone) {
  for (const std::uint64_t seed : {1, 2, 3}) {
    Trial trial({.rules = preset_named("pit-flat").rules, .seed = seed});
    while (trial.counters().lines < 100 && !trial.board().is_over()) trial.tick();
    EXPECT_GE(trial.counters().lines, 100) << "seed " << seed;
  }
}

TEST(PitPilot, LeavesNoShaftTooDeepForTheBasicShapes) {
  for (const std::uint64_t seed : {1, 2, 3}) {
    Trial trial({.rules = preset_named("pit").rules, .seed = seed});
    EXPECT_EQ(trial.play_pieces(700).counters().pieces, 700) << "seed " << seed;
  }
}

TEST(PitPilot, DigsAndAttacksUnderEveryPresetWithLateAnswers) {
  for (const char* preset : pit_presets) {
    SCOPED_TRACE(preset);
    Trial trial({.rules = preset_named(preset).rules, .on_server = true, .garbage_percent = 8});
    const Counters counters = trial.play_pieces(300).counters();
    EXPECT_EQ(counters.pieces, 300);
    EXPECT_GT(counters.garbage_lines, 0);
    EXPECT_GT(counters.attack, counters.lines) << "it never cleared two layers at once";
  }
}

TEST(PitPilot, PlaysTheSmallestAndTheLargestPit) {
  for (const int side : {3, 7}) {
    Rules rules = preset_named("pit-flat").rules;
    rules.width = rules.depth = side;
    rules.height = side == 3 ? 6 : 18;
    EXPECT_EQ(Trial({.rules = rules}).play_pieces(100).counters().pieces, 100) << side;
  }
}

TEST(PitTerrain, TellsAGrooveFromAShaft) {
  const Features found =
      Terrain(stack_from_text({"#.#/#.#/###",  //
                               "#../#.#/###"},
                              {.width = 3, .depth = 3, .height = 6, .ceiling = 14}))
          .features();
  EXPECT_EQ(found.shaft_cells, 0);
  EXPECT_EQ(found.groove_cells, 3);
  EXPECT_EQ(found.deep_groove_cells, 1);
}

}  // namespace
}  // namespace linefall
