// A parsed scenario, checked so that the board can run it.
#pragma once

#include <map>
#include <vector>

#include "common/rules/board.hpp"
#include "tools/scenario/json_field.hpp"

namespace linefall::scenario {

struct ScriptedTick {
  std::vector<Garbage> garbage;
  Actions actions;
};

struct ScenarioSetup {
  Board board;
  std::vector<Shape> queue;
  std::map<Tick, ScriptedTick> script;
  Tick ticks = 0;
};

// Throws std::invalid_argument.
ScenarioSetup read_scenario(const Field& request);

}  // namespace linefall::scenario
