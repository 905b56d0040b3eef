// `linefall-cli scenario`: runs a script on the real board.

#include <nlohmann/json.hpp>

#include "common/rules/cell_order.hpp"
#include "common/rules/enum_names.hpp"
#include "common/rules/stack_text.hpp"
#include "tools/scenario/commands.hpp"
#include "tools/scenario/json_lines.hpp"
#include "tools/scenario/scenario_setup.hpp"

namespace linefall::scenario {
namespace {

using nlohmann::json;

json cells_json(const Cells& cells, const Well& well) {
  auto list = json::array();
  for (const Cell cell : in_order(cells)) {
    list.push_back({int{cell.x}, int{cell.y}});
    if (!well.is_flat()) list.back().push_back(int{cell.z});
  }
  return list;
}

json layers_json(LayerSet layers) {
  auto list = json::array();
  for (int y = 0; y < max_layers; ++y) {
    if (has_bit(layers, y)) list.push_back(y);
  }
  return list;
}

json piece_json(const Piece& piece, const Well& well) {
  if (!well.is_flat()) return {{"cells", cells_json(piece.cells, well)}};
  return {{"type", info_of(piece.shape).name},
          {"orientation", orientation_words[static_cast<int>(piece.orientation)]},
          {"cells", cells_json(piece.cells, well)}};
}

struct EventToJson {
  Well well;

  json operator()(const Spawned& spawn) const {
    return {{"type", "spawn"}, {"piece", info_of(spawn.shape).name}};
  }
  json operator()(const Locked& lock) const {
    return {{"type", "lock"},
            {"cells", cells_json(lock.cells, well)},
            {"spin", spin_words[static_cast<int>(lock.clear.spin)]},
            {"rows", layers_json(lock.full)},
            {"attack", lock.attack},
            {"sent", total_rows(lock.sent)}};
  }
  json operator()(const Collapsed& collapse) const {
    return {{"type", "collapse"}, {"rows", layers_json(collapse.layers)}};
  }
  json operator()(const Rose& rise) const {
    return {{"type", "rise"}, {"count", rise.holes.size()}};
  }
  json operator()(const Ended& end) const {
    return {{"type", "over"}, {"reason", end_reason_words[static_cast<int>(end.reason)]}};
  }
  // Running out of queue shows only as a board that waits in `entry`.
  json operator()(const Starved& /*starved*/) const { return nullptr; }
};

// Returns the events.
json run_script(ScenarioSetup& setup) {
  Board& board = setup.board;
  auto next_piece = setup.queue.begin();
  auto log = json::array();
  Events events;
  for (Tick tick = 0; tick < setup.ticks; ++tick) {
    // The board's own queue is short, but longer than any one tick can use.
    while (!board.state().queue.full() && next_piece != setup.queue.end())
      board.deal(*next_piece++);
    Actions actions;
    if (const auto scripted = setup.script.find(tick); scripted != setup.script.end()) {
      for (const Garbage& garbage : scripted->second.garbage) board.receive(garbage);
      actions = scripted->second.actions;
    }
    board.step(actions, events);
    for (const Event& event : events) {
      json entry = std::visit(EventToJson{board.rules().well()}, event);
      if (entry.is_null()) continue;
      entry["tick"] = tick;
      log.push_back(std::move(entry));
    }
  }
  return log;
}

json run_scenario(const Field& request) {
  ScenarioSetup setup = read_scenario(request);
  const json events = run_script(setup);
  const BoardState& state = setup.board.state();
  return {{"phase", phase_words[static_cast<int>(state.phase)]},
          {"board", to_text(state.stack)},
          {"piece",
           setup.board.is_falling() ? piece_json(state.falling.piece, state.stack.well()) : json()},
          {"hold", state.held ? json(info_of(*state.held).name) : json()},
          {"incoming", state.incoming.rows()},
          {"events", events}};
}

}  // namespace

int run_scenarios(std::istream& in, std::ostream& out) { return run_lines(in, out, run_scenario); }

}  // namespace linefall::scenario
