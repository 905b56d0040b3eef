#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>

#include "tests/tools/scenario/run_command.hpp"
#include "tools/scenario/commands.hpp"

namespace linefall::scenario {
namespace {

using nlohmann::json;

std::vector<json> reference_cases(const std::string& name) {
  std::ifstream file(LINEFALL_TEST_DATA "/" + name);
  return json_lines(file);
}

void expect_reference_results(Command command, const std::string& name, std::size_t count) {
  const std::vector<json> cases = reference_cases(name);
  ASSERT_EQ(cases.size(), count);
  for (json request : cases) {
    json expected = request["expect"];
    expected["id"] = request["id"];
    request.erase("expect");
    EXPECT_EQ(ask(command, request.dump()), expected);
  }
}

json play_turn(const json& turn, const std::string& spins, const std::vector<json>& actions) {
  const json request{{"rules", {{"kicks", turn["kicks"]}, {"spins", spins}, {"gravity", 0}}},
                     {"board", turn["board"]},
                     {"piece", turn["piece"]},
                     {"script", json::array({{{"tick", 0}, {"actions", actions}}})},
                     {"ticks", 1}};
  return ask(run_scenarios, request.dump());
}

TEST(ReferenceCases, StandardScenarios) {
  expect_reference_results(run_scenarios, "scenarios-standard.jsonl", 200);
}

TEST(ReferenceCases, ScenariosOfTheOtherPresets) {
  expect_reference_results(run_scenarios, "scenarios-presets.jsonl", 100);
}

TEST(ReferenceCases, ScenariosInThePit) {
  expect_reference_results(run_scenarios, "scenarios-pit.jsonl", 150);
}

TEST(ReferenceCases, Attacks) { expect_reference_results(run_attacks, "attack.jsonl", 210); }

TEST(ReferenceCases, Turns) {
  const std::vector<json> turns = reference_cases("turns.jsonl");
  ASSERT_EQ(turns.size(), 1538);
  for (const json& turn : turns) {
    const json& expected = turn["expect"].is_null() ? turn["piece"] : turn["expect"];
    const json piece = play_turn(turn, "t", {turn["turn"]}).at("piece");
    EXPECT_EQ(piece["orientation"], expected["orientation"]) << turn["id"];
    EXPECT_TRUE(std::ranges::is_permutation(piece["cells"].get<std::vector<json>>(),
                                            expected["cells"].get<std::vector<json>>()))
        << turn["id"] << " went to " << piece["cells"];
  }
}

TEST(ReferenceCases, SpinsOfTurns) {
  int checked = 0;
  for (const json& turn : reference_cases("turns.jsonl")) {
    if (!turn["expect"].contains("spin")) continue;
    for (const std::string spins : {"t", "all-mini"}) {
      const json lock = play_turn(turn, spins, {turn["turn"], "hard_drop"}).at("events").at(0);
      EXPECT_EQ(lock["spin"], turn["expect"]["spin"][spins]) << turn["id"] << " under " << spins;
    }
    ++checked;
  }
  EXPECT_EQ(checked, 1130);
}

}  // namespace
}  // namespace linefall::scenario
