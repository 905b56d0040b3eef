#include "tools/scenario/scenario_setup.hpp"

#include <algorithm>
#include <sstream>

#include "common/rules/cell_order.hpp"
#include "common/rules/enum_names.hpp"
#include "common/rules/movement.hpp"
#include "common/rules/stack_text.hpp"
#include "common/rules/words.hpp"
#include "tools/scenario/json_lines.hpp"

namespace linefall::scenario {
namespace {

constexpr Tick max_scenario_ticks = 1'000'000;
constexpr std::size_t max_script_entries = 100'000;
constexpr int max_packet_rows = 1000;
constexpr std::size_t max_queue_pieces = 100'000;
constexpr int max_box = max_piece_cells;

Shape read_shape(const Field& field, std::string_view name, const Well& well) {
  const auto shape = shape_named(name);
  if (shape && is_playable(*shape, well)) return *shape;
  field.refuse("has " + quoted_word(name) +
               (well.is_flat()
                    ? ", which is none of I, O, T, S, Z, J, L"
                    : ", which is not the name of a shape that fits this pit, like 4.3"));
}

// Up to `margin` outside the well, where a piece's box may be.
Cell read_cell(const Field& field, const Well& well, int margin = 0) {
  const std::size_t count = well.is_flat() ? 2 : 3;
  const std::vector<Field> axes = field.items(count);
  if (axes.size() != count) field.refuse(well.is_flat() ? "must be [x, y]" : "must be [x, y, z]");
  const int x = axes[0].whole(-margin, well.width - 1);
  const int y = axes[1].whole(-margin, well.ceiling - 1);
  return cell_at(x, y, well.is_flat() ? 0 : axes[2].whole(-margin, well.depth - 1));
}

Cells read_cells(const Field& list, const Well& well) {
  Cells cells;
  for (const Field& cell : list.items(Cells::capacity())) cells.push_back(read_cell(cell, well));
  return in_order(cells);
}

// Moves `piece` onto the cells, if a shift alone can do that.
std::optional<Piece> laid_over(const Piece& piece, const Cells& cells) {
  if (cells.empty()) return std::nullopt;
  const Piece moved = piece.moved(cells.front() - std::ranges::min(piece.cells));
  if (!std::ranges::is_permutation(moved.cells, cells)) return std::nullopt;
  return moved;
}

// The request gives only the cells, so the box is found by laying the real shape over them.
Piece read_flat_piece(const Field& field, const Well& well) {
  const Field type = field.member("type");
  const int quarter_turns = field.member("orientation").choice(orientation_words);
  const Cells cells = read_cells(field.member("cells"), well);

  Piece piece = spawned(read_shape(type, type.text(), well), well);
  for (int turn = 0; turn < quarter_turns; ++turn) piece = turned_in_box(piece, Action::cw);
  if (const auto found = laid_over(piece, cells)) return *found;
  field.refuse("has cells that are not " + type.text() + " facing " +
               std::string(orientation_words[quarter_turns]));
}

// Quarter turns about each of the three axes in turn reach every orientation.
bool can_be_turned_into(Piece piece, const Cells& cells) {
  constexpr int turns_about_three_axes = 4 * 4 * 4;
  for (int turn = 1; turn <= turns_about_three_axes; ++turn) {
    if (laid_over(piece, cells)) return true;
    piece = turned_in_box(piece, Action::cw);
    if (turn % 4 == 0) piece = turned_in_box(piece, Action::turn_left);
    if (turn % 16 == 0) piece = turned_in_box(piece, Action::turn_back);
  }
  return false;
}

// The request gives the box but not the shape, which the hold needs.
Piece read_pit_piece(const Field& field, const Well& well) {
  Piece piece{.box = static_cast<std::int8_t>(field.member("box").whole(1, max_box)),
              .origin = read_cell(field.member("origin"), well, max_box - 1),
              .cells = read_cells(field.member("cells"), well)};
  if (!is_well_formed(piece)) field.refuse("must have distinct cells, all inside its box");
  const Rules every_shape{.pieces = PieceSet::extended, .width = max_box, .depth = max_box};
  for (const Shape shape : shapes_in_play(every_shape)) {
    piece.shape = shape;
    if (can_be_turned_into(spawned(shape, every_shape.well()), piece.cells)) return piece;
  }
  field.refuse("has cells that are not joined face to face");
}

std::vector<std::string> names_in(std::string queue, const Well& well) {
  std::vector<std::string> names;
  if (well.is_flat()) {
    for (const char letter : queue) names.emplace_back(1, letter);
    return names;
  }
  std::ranges::replace(queue, ',', ' ');
  std::istringstream words(queue);
  for (std::string name; words >> name;) names.push_back(name);
  return names;
}

std::vector<Shape> read_queue(const Field& queue, const Well& well) {
  const std::vector<std::string> names = names_in(queue.text(), well);
  if (names.size() > max_queue_pieces) {
    queue.refuse("may have at most " + std::to_string(max_queue_pieces) + " pieces");
  }
  std::vector<Shape> shapes;
  shapes.reserve(names.size());
  for (const std::string& name : names) shapes.push_back(read_shape(queue, name, well));
  return shapes;
}

// A piece is written one way for the flat game and another for the pit.
Piece read_piece(const Field& field, const Stack& stack) {
  const Well& well = stack.well();
  const Piece piece = well.is_flat() ? read_flat_piece(field, well) : read_pit_piece(field, well);
  if (!stack.fits(piece.cells)) field.refuse("overlaps the board");
  return piece;
}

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
