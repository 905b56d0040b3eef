#include "tools/scenario/scenario_setup.hpp"

#include "common/rules/stack_text.hpp"
#include "common/rules/words.hpp"
#include "tools/scenario/json_lines.hpp"
#include "tools/scenario/scenario_pieces.hpp"

namespace linefall::scenario {
namespace {

constexpr Tick max_scenario_ticks = 1'000'000;
constexpr std::size_t max_script_entries = 100'000;
constexpr int max_packet_rows = 1000;

Stack read_stack(const Field& board, const Well& well) {
  std::vector<std::string> lines;
  for (const Field& line : board.items(well.ceiling)) lines.push_back(line.text());
  return stack_from_text(lines, well);
}

Board read_board(const Field& request) {
  const Rules rules = rules_of(request);
  BoardState state{.stack = Stack(rules.well())};
  if (const auto board = request.find("board")) state.stack = read_stack(*board, rules.well());
  if (const auto field = request.find("piece")) {
    const Piece piece = read_piece(*field, state.stack);
    state.phase = Phase::falling;
    state.falling = {.piece = piece, .lowest_layer = piece.lowest_layer()};
  }
  return {rules, state};
}

Garbage read_garbage(const Field& garbage, const Well& well) {
  return {.rows = garbage.member("rows").whole(1, max_packet_rows),
          .hole = garbage.member("hole").whole(0, well.layer_cells() - 1),
          .ripe = garbage.member("ripe").whole(0, max_scenario_ticks)};
}

void add_actions(const Field& list, Actions& actions) {
  for (const Field& item : list.items(max_actions_per_tick)) {
    const auto action = action_named(lower_case(item.text()));
    if (!action) item.refuse("is " + quoted_word(item.text()) + ", which is not an action");
    if (actions.full()) {
      list.refuse("gives its tick more than " + std::to_string(max_actions_per_tick) + " actions");
    }
    actions.push_back(*action);
  }
}

std::map<Tick, ScriptedTick> read_script(const Field& entries, const Well& well) {
  std::map<Tick, ScriptedTick> script;
  for (const Field& entry : entries.items(max_script_entries)) {
    ScriptedTick& tick = script[entry.member("tick").whole(0, max_scenario_ticks)];
    if (const auto garbage = entry.find("garbage")) {
      tick.garbage.push_back(read_garbage(*garbage, well));
    }
    if (const auto actions = entry.find("actions")) add_actions(*actions, tick.actions);
  }
  return script;
}

}  // namespace

ScenarioSetup read_scenario(const Field& request) {
  ScenarioSetup setup{.board = read_board(request),
                      .ticks = request.member("ticks").whole(0, max_scenario_ticks)};
  const Well well = setup.board.rules().well();
  if (const auto queue = request.find("queue")) setup.queue = read_queue(*queue, well);
  if (const auto script = request.find("script")) setup.script = read_script(*script, well);
  return setup;
}

}  // namespace linefall::scenario
