// The pit's shapes and turns, and that its layers flash, collapse and attack.
#include <gmock/gmock.h>

#include <fstream>
#include <set>
#include <sstream>

#include "common/rules/cell_order.hpp"
#include "common/rules/movement.hpp"
#include "common/rules/pace.hpp"
#include "common/rules/polycubes.hpp"
#include "common/rules/presets.hpp"
#include "tests/common/rules/drawn_game.hpp"

namespace linefall {
namespace {

constexpr std::array axis_turns{Action::turn_back, Action::turn_front, Action::turn_left,
                                Action::turn_right};

Rules pit_of(const char* preset, int width = 5, int depth = 5) {
  Rules rules = preset_named(preset).rules;
  rules.width = width;
  rules.depth = depth;
  return rules;
}

std::vector<Piece> every_pit_piece() {
  const Rules rules = pit_of("pit-extended");
  std::vector<Piece> pieces;
  for (const Shape shape : shapes_in_play(rules)) pieces.push_back(spawned(shape, rules.well()));
  return pieces;
}

// Cubes keep their place in the list, so two poses that only look alike count apart.
std::set<std::vector<Cell>> poses_of(const Piece& piece) {
  std::set<std::vector<Cell>> poses;
  for (std::vector<Piece> open{piece}; !open.empty();) {
    const Piece pose = open.back();
    open.pop_back();
    if (!poses.emplace(pose.cells.begin(), pose.cells.end()).second) continue;
    for (const Action turn : axis_turns) open.push_back(turned_in_box(pose, turn));
  }
  return poses;
}

TEST(PitShapes, NumberOneOneTwoEightAndTwentyNine) {
  std::array<int, max_piece_cells> counts{};
  for (const Polycube& shape : all_polycubes()) ++counts.at(shape.cells.size() - 1);
  EXPECT_THAT(counts, testing::ElementsAre(1, 1, 2, 8, 29));
}

TEST(PitShapes, AreAllDifferentHoweverTheyAreTurned) {
  std::map<std::vector<Cell>, Shape> owners;
  for (const Piece& piece : every_pit_piece()) {
    for (std::vector<Cell> pose : poses_of(piece)) {
      std::ranges::sort(pose);
      const Cell first = pose.front();
      for (Cell& cell : pose) cell = cell - first;
      EXPECT_EQ(owners.emplace(pose, piece.shape).first->second, piece.shape);
    }
  }
  EXPECT_EQ(owners.size(), 1U + 3 + 15 + 86 + 534);  // The known counts of fixed polycubes.
}

TEST(PitShapes, EachSetHasItsOwnAndLeavesOutThoseThatDoNotFit) {
  EXPECT_EQ(shapes_in_play(pit_of("pit")).size(), 7U);
  EXPECT_EQ(shapes_in_play(pit_of("pit-flat")).size(), 8U);
  EXPECT_EQ(shapes_in_play(pit_of("pit-extended")).size(), 41U);
  EXPECT_EQ(shapes_in_play(pit_of("pit-extended", 7, 4)).size(), 40U);
  EXPECT_EQ(shapes_in_play(pit_of("pit-extended", 3, 7)).size(), 36U);
}

TEST(PitShapes, AppearOnTheFirstHiddenLayerOfAnyPit) {
  for (int size = 0; size < 25; ++size) {
    const Rules rules = pit_of("pit-extended", 3 + size % 5, 3 + size / 5);
    for (const Shape shape : shapes_in_play(rules)) {
      const Piece piece = spawned(shape, rules.well());
      EXPECT_EQ(piece.lowest_layer(), rules.height);
      EXPECT_TRUE(is_well_formed(piece));
      for (const std::vector<Cell>& pose : poses_of(piece)) {
        for (const Cell cell : pose)
          ASSERT_TRUE(rules.well().contains(cell)) << info_of(shape).name;
      }
    }
  }
}

// That table is part of the rules' version, so this also notices a change in the generator.
TEST(PitPage, ListsEveryShapeAsItIsGenerated) {
  std::stringstream page;
  page << std::ifstream(LINEFALL_TEST_DATA "/../../docs/rules.md").rdbuf();
  for (const Piece& piece : every_pit_piece()) {
    const ShapeInfo info = info_of(piece.shape);
    std::ostringstream row;
    row << "| " << static_cast<int>(piece.shape) << " | " << info.name << " | " << info.box << " |";
    for (const Cell cell : info.cells) row << ' ' << +cell.x << +cell.y << +cell.z;
    EXPECT_NE(page.str().find(row.str() + " |"), std::string::npos) << row.str();
  }
}

TEST(PitTurns, ATurnAndItsOppositeCancelAndFourEqualOnesChangeNothing) {
  constexpr std::array<std::pair<Action, Action>, 3> opposites{
      {{Action::turn_back, Action::turn_front},
       {Action::turn_left, Action::turn_right},
       {Action::cw, Action::ccw}}};
  for (Piece piece : every_pit_piece()) {
    for (const std::vector<Cell>& pose : poses_of(piece)) {
      std::ranges::copy(pose, piece.cells.begin());
      for (const auto& [turn, opposite] : opposites) {
        ASSERT_EQ(turned_in_box(turned_in_box(piece, turn), opposite), piece);
        ASSERT_EQ(turned_in_box(turned_in_box(piece, opposite), turn), piece);
        const Piece half = turned_in_box(turned_in_box(piece, turn), turn);
        ASSERT_EQ(turned_in_box(turned_in_box(half, turn), turn), piece);
      }
    }
  }
}

TEST(PitTurns, TheFourTurnActionsReachAllTwentyFourOrientations) {
  for (const Piece& piece : every_pit_piece()) {
    const Polycube& shape =
        *std::ranges::find(all_polycubes(), info_of(piece.shape).name, &Polycube::name);
    // Turning a bar about its own length shows nothing.
    if (shape.extent.z > 1) {
      EXPECT_EQ(poses_of(piece).size(), 24U) << shape.name;
    }
  }
}

TEST(PitTurns, AtAWallAreRefusedOrPushedBackInByTheKicks) {
  const Rules rules = pit_of("pit-flat");
  const Stack stack(rules.well());
  const Piece upright =
      turned_in_box(spawned(*shape_named("3.1"), rules.well()), Action::cw).moved(cell_at(-2, 0));
  EXPECT_FALSE(turned(upright, Action::ccw, stack, Kicks::none));
  EXPECT_EQ(in_order(turned(upright, Action::ccw, stack, Kicks::walls).value().piece.cells),
            (Cells{cell_at(0, 12, 2), cell_at(1, 12, 2), cell_at(2, 12, 2)}));
}

TEST(PitLayers, FlashCollapseAttackAndScore) {
  Rules rules = pit_of("pit-flat", 3, 3);
  rules.mode = Mode::marathon;
  Board board(rules, {.stack = stack_from_text({"###/#.#/###", "#../#.#/###", "GGG/G.G/GGG"},
                                               rules.well())});
  board.deal(*shape_named("3.1"));
  DrawnGame game(board);
  game.play({Action::cw, Action::hard_drop});
  EXPECT_EQ(game.all<Locked>().at(0).attack, 3);
  EXPECT_EQ(game.state().counters.score, 500 * 2 * 2 + 2 * 10);
  game.wait(rules.flash_ticks - 1);
  EXPECT_EQ(game.rows().size(), 3U);
  game.wait(1);
  EXPECT_EQ(game.rows(), Rows{"#../###/###"});
}

TEST(PitMarathon, StartsAtThePresetsGravity) {
  Rules rules = pit_of("pit");
  rules.mode = Mode::marathon;
  EXPECT_EQ(gravity_at(rules, 0, 0), 500);
  EXPECT_EQ(gravity_at(rules, 0, 10), 630);
}

}  // namespace
}  // namespace linefall
