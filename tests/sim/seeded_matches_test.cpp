// The netcode's promises, over many seeded matches. A failure names the seed that repeats it.
#include <gmock/gmock.h>

#include "tests/sim/world.hpp"

namespace linefall::sim {
namespace {

struct Totals {
  int pieces = 0;
  int board_ticks = 0;
  int risen = 0;
  int checks = 0;
};

struct Table {
  std::string preset;
  Settings settings;
  int players = 2;
  Thousandths pps = 0;
  bool has_worst_links = false;
};

LinkModel link_for(const Table& table, World& world) {
  if (table.has_worst_links) return {300ms, 50ms};
  return {world.draw(0, 300) * 1ms, world.draw(0, 50) * 1ms};
}

void play_and_watch(World& world, const Table& table, Totals& totals) {
  std::vector<SimClient*> everyone;
  for (int seat = 0; seat < table.players; ++seat) {
    SimClient& player = world.player("p", setup_for(table.players, table.settings, table.preset),
                                     link_for(table, world));
    player.play_as_bot({world.draw(2, 5), table.pps != 0 ? table.pps : world.draw(1000, 6000)});
    everyone.push_back(&player);
  }
  const std::vector<SimClient*> players = everyone;
  everyone.push_back(&world.spectator("early", link_for(table, world)));
  world.start(players);
  world.run_for(world.draw(0, 2000) * 1ms);
  everyone.push_back(&world.spectator("late", link_for(table, world)));
  world.finish(everyone);

  for (const SimClient* client : everyone) {
    EXPECT_EQ(outcome_of(client->matches.front()), outcome_of(everyone.front()->matches.front()));
    EXPECT_EQ(client->matches.front().corrections, 0);
    EXPECT_THAT(client->errors, testing::IsEmpty());
  }
  for (const auto& seat : everyone.front()->round_results.back().seats()) {
    totals.pieces += static_cast<int>(seat.tally().pieces());
    totals.board_ticks += static_cast<int>(everyone.front()->round_results.back().ticks());
    totals.risen += static_cast<int>(seat.tally().received());
  }
  totals.checks += world.board_checker().checks();
}

constexpr int seeded_blocks = 10;

Totals play_block(int block, int all_seeds, const std::function<Table(World&)>& choose) {
  const int first = all_seeds * block / seeded_blocks;
  const int seeds = all_seeds * (block + 1) / seeded_blocks - first;
  Totals totals;
  for (int seed = first; seed < first + seeds; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    World world(seed);
    play_and_watch(world, choose(world), totals);
    if (testing::Test::HasFailure()) break;
  }
  // The matches must have had something in them to get wrong.
  EXPECT_GT(totals.pieces, 30 * seeds);
  EXPECT_GT(totals.risen, 5 * seeds);
  EXPECT_GT(totals.checks, 1000 * seeds);
  testing::Test::RecordProperty("pieces", totals.pieces);
  return totals;
}

class SeededMatches : public testing::TestWithParam<int> {};

TEST_P(SeededMatches, WatchersSeeTheTruthAndNobodyIsCorrected) {
  play_block(GetParam(), 250, [](World& world) {
    const std::array presets{"standard", "standard", "league", "royale", "classic"};
    Table table{presets.at(world.draw(0, presets.size() - 1)),
                {{"sudden_death_seconds", std::to_string(world.draw(8, 20))}},
                world.draw(0, 3) == 0 ? world.draw(3, 5) : 2};
    if (world.draw(0, 2) == 0) table.settings["flash_ticks"] = std::to_string(world.draw(0, 60));
    if (world.draw(0, 4) == 0) table.settings["gravity"] = std::to_string(world.draw(5, 30));
    return table;
  });
}

TEST_P(SeededMatches, TenPiecesASecondWithNoPreviewsOnTheWorstLinkIsNeverCorrected) {
  const Totals totals = play_block(GetParam(), 50, [](World& /*world*/) {
    return Table{
        "league", {{"previews", "0"}, {"sudden_death_seconds", "10"}}, 2, 10 * one_whole, true};
  });
  EXPECT_NEAR(1.0 * totals.pieces * ticks_per_second / totals.board_ticks, 10, 0.5);
}

TEST_P(SeededMatches, ThePitKeepsTheSamePromises) {
  play_block(GetParam(), 75, [](World& world) {
    const std::array presets{"pit", "pit-flat", "pit-extended"};
    return Table{presets.at(world.draw(0, presets.size() - 1)),
                 {{"sudden_death_seconds", std::to_string(world.draw(8, 20))},
                  {"width", std::to_string(world.draw(3, 7))},
                  {"depth", std::to_string(world.draw(3, 7))},
                  {"height", std::to_string(world.draw(10, 18))}},
                 world.draw(2, 3)};
  });
}

INSTANTIATE_TEST_SUITE_P(Blocks, SeededMatches, testing::Range(0, seeded_blocks));

TEST(SeededMatch, IsTheSameEveryTimeItRuns) {
  const auto run = [](std::uint64_t seed) {
    World world(seed);
    const v1::RoomSetup setup = setup_for(2, {{"sudden_death_seconds", "3"}});
    SimClient& ann = world.player("ann", setup, {100ms, 30ms});
    ann.play_as_bot({});
    ann.ask(requests::add_bot(3));
    world.start({&ann});
    world.finish({&ann});
    return outcome_of(ann.matches.front());
  };
  EXPECT_EQ(run(7), run(7));
  EXPECT_NE(run(7), run(8));
}

}  // namespace
}  // namespace linefall::sim
