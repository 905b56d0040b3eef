#include <gtest/gtest.h>

#include "common/bot/placements.hpp"
#include "common/bot/terrain.hpp"
#include "tests/common/bot/trial.hpp"
#include "tests/common/rules/drawn_game.hpp"

namespace linefall {
namespace {

Board with_piece_falling(const Rows& rows, std::string_view queue, const Rules& rules = {}) {
  DrawnGame game(rows, queue, rules);
  game.wait(1);
  return game.board;
}

std::vector<Placement> placements_on(const Board& board) {
  return placements(board.state().falling.piece, board.state().stack, board.rules());
}

std::vector<Action> best_actions(const Board& board) {
  return think({.board = board, .level = max_bot_level}).actions;
}

Locked lock_after(const Board& board, std::span<const Action> route) {
  Actions actions;
  for (const Action action : route) actions.push_back(action);
  actions.push_back(Action::hard_drop);
  DrawnGame game(board);
  game.play(actions);
  return game.all<Locked>().at(0);
}

TEST(Placements, OnAnEmptyWellAreEachSetOfCellsOnce) {
  for (const Kicks kicks : {Kicks::none, Kicks::srs, Kicks::srs_plus}) {
    for (const auto& [piece, count] : {std::pair{"O", 9}, {"I", 17}, {"S", 17}, {"T", 34}}) {
      EXPECT_EQ(placements_on(with_piece_falling({}, piece, {.kicks = kicks})).size(), count);
    }
  }
}

TEST(Placements, LockWhereAndHowTheySayOnTheRealBoard) {
  for (const Kicks kicks : {Kicks::none, Kicks::srs, Kicks::srs_plus}) {
    const Rules rules{.kicks = kicks, .spins = Spins::all_mini};
    Trial trial({.rules = rules, .bot = {.level = 1, .pps = max_bot_pps}, .garbage_percent = 30});
    while (trial.counters().pieces < 60 && !trial.board().is_over()) {
      trial.tick();
      if (!trial.board().is_falling()) continue;
      for (const Placement& placement : placements_on(trial.board())) {
        const Locked lock = lock_after(trial.board(), placement.route);
        ASSERT_EQ(lock.cells, placement.piece.cells);
        ASSERT_EQ(lock.clear.spin, placement.spin);
      }
    }
  }
}

TEST(Terrain, CountsHolesShaftsAndReadyRows) {
  const Features found = Terrain(stack_from_text({".#........",  //
                                                  ".####.....",  //
                                                  ".##.#####.",  //
                                                  "#########.",  //
                                                  "###.######"}))
                             .features();
  EXPECT_EQ(found.holes, 2);
  EXPECT_EQ(found.holed_layers, 2);
  EXPECT_EQ(found.cover, 1);
  EXPECT_EQ(found.side_edges, 4 + 4 + 6 + 2 + 2);
  EXPECT_EQ(found.shaft_cells, 4);
  EXPECT_EQ(found.abyss_cells, 1);
  EXPECT_EQ(found.ready_layers, 1);
  EXPECT_EQ(found.peak, 5);
}

TEST(Terrain, MeasuresAndClearsThePitsLayersToo) {
  Terrain terrain(stack_from_text({"###/#.#/..#",  //
                                   "###/#.#/###"},
                                  {.width = 3, .depth = 3, .height = 6, .ceiling = 14}));
  EXPECT_EQ(terrain.features().side_edges, 8 + 4);
  EXPECT_EQ(terrain.features().ready_layers, 1);
  EXPECT_EQ(terrain.lock({cell_at(1, 0, 1), cell_at(1, 1, 1)}, Spin::none).lines, 1);
  EXPECT_EQ(terrain.features().peak, 1);
}

TEST(Thinking, HoldsToTakeAFourRowClear) {
  const Board board = with_piece_falling(Rows(5, "#########."), "SI");
  EXPECT_EQ(lock_after(board, best_actions(board)).clear.lines, 4);
}

TEST(Thinking, SpinsIntoASlot) {
  const Board board = with_piece_falling({"####......",  //
                                          "###...####",  //
                                          "####.#####"},
                                         "T");
  EXPECT_EQ(lock_after(board, best_actions(board)).clear, (Clear{.lines = 2, .spin = Spin::full}));
}

TEST(Thinking, CannotSeePastThePreviews) {
  const Rows rows(5, "#########.");
  for (const char* queue : {"SI", "SZ"}) {
    EXPECT_EQ(best_actions(with_piece_falling(rows, queue, {.previews = 0})),
              std::vector{Action::hold});
  }
  EXPECT_EQ(best_actions(with_piece_falling(rows, "SZIII", {.previews = 1})),
            best_actions(with_piece_falling(rows, "SZOTL", {.previews = 1})));
}

TEST(Thinking, CannotSeeTheHolesOfWaitingGarbage) {
  const auto actions_with_hole = [](int hole) {
    Board board = with_piece_falling({"##....####"}, "LT");
    board.receive({.rows = 6, .hole = hole});
    return best_actions(board);
  };
  for (int hole = 1; hole < 10; ++hole) EXPECT_EQ(actions_with_hole(hole), actions_with_hole(0));
}

}  // namespace
}  // namespace linefall
