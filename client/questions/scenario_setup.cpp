#include "client/questions/scenario_setup.hpp"

#include <algorithm>

#include "client/questions/question.hpp"
#include "client/questions/vocabulary.hpp"
#include "common/rules/cell_order.hpp"
#include "common/rules/movement.hpp"
#include "common/rules/stack_text.hpp"
#include "common/rules/words.hpp"

namespace linefall::client {
namespace {

constexpr Tick max_scenario_ticks = 1'000'000;
constexpr std::size_t max_script_entries = 100'000;
constexpr std::size_t max_queue_pieces = 100'000;
constexpr int max_packet_rows = 1000;

Stack read_stack(const Field& board, const Well& well) {
  std::vector<std::string> lines;
  for (const Field& line : board.items(well.ceiling)) lines.push_back(line.text());
  return stack_from_text(lines, well);
}

Shape read_shape(const Field& field, std::string_view name) {
  const auto shape = shape_named(name);
  if (!shape) field.refuse("has " + quoted_word(name) + ", which is none of I, O, T, S, Z, J, L");
  return *shape;
}

std::vector<Shape> read_queue(const Field& queue) {
  if (queue.text().size() > max_queue_pieces) {
    queue.refuse("may have at most " + std::to_string(max_queue_pieces) + " pieces");
  }
  std::vector<Shape> shapes;
  for (const char& letter : queue.text()) shapes.push_back(read_shape(queue, {&letter, 1}));
  return shapes;
}

Cells read_cells(const Field& list, const Well& well) {
  Cells cells;
  for (const Field& cell : list.items(Cells::capacity())) {
    const std::vector<Field> axes = cell.items(2);
    if (axes.size() != 2) cell.refuse("must be [x, y]");
    cells.push_back(cell_at(axes[0].whole(0, well.width - 1), axes[1].whole(0, well.ceiling - 1)));
  }
  return in_order(cells);
}

// The question gives only the cells, so the box is found by laying the real shape over them.
Piece read_piece(const Field& field, const Stack& stack) {
  const Field type = field.member("type");
  const int quarter_turns = field.member("orientation").choice(orientation_words);
  const Cells cells = read_cells(field.member("cells"), stack.well());

  Piece piece = spawned(read_shape(type, type.text()), stack.well());
  for (int turn = 0; turn < quarter_turns; ++turn) piece = turned_in_box(piece, Action::cw);
  if (!cells.empty()) piece = piece.moved(cells.front() - std::ranges::min(piece.cells));
  if (!std::ranges::is_permutation(piece.cells, cells)) {
    field.refuse("has cells that are not " + type.text() + " facing " +
                 std::string(orientation_words[quarter_turns]));
  }
  if (!stack.fits(piece.cells)) field.refuse("overlaps the board");
  return piece;
}

Board read_board(const Field& question) {
  const Rules rules = rules_of(question);
  BoardState state{.stack = Stack(rules.well())};
  if (const auto board = question.find("board")) state.stack = read_stack(*board, rules.well());
  if (const auto field = question.find("piece")) {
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

ScenarioSetup read_scenario(const Field& question) {
  ScenarioSetup setup{.board = read_board(question),
                      .ticks = question.member("ticks").whole(0, max_scenario_ticks)};
  if (const auto queue = question.find("queue")) setup.queue = read_queue(*queue);
  if (const auto script = question.find("script")) {
    setup.script = read_script(*script, setup.board.rules().well());
  }
  return setup;
}

}  // namespace linefall::client
