// Boards survive the wire: saved and restored on every tick, they play on exactly as the original.
#include <gmock/gmock.h>

#include <random>

#include "common/bot/bot_controller.hpp"
#include "common/rules/board_hash.hpp"
#include "common/rules/presets.hpp"
#include "common/rules/settings.hpp"
#include "common/rules/stack_text.hpp"
#include "common/wire/cells_wire.hpp"
#include "common/wire/rules_wire.hpp"
#include "common/wire/state_wire.hpp"
#include "common/wire/view_wire.hpp"
#include "common/wire/wire_error.hpp"

namespace linefall {
namespace {

// A bot's game with garbage and stray actions in it.
class RoughGame {
 public:
  RoughGame(const Rules& rules, int seed)
      : board(rules), random_(seed), pilot_({4, 5 * one_whole}, seed) {}

  // Does what the server does between ticks, and gives the next tick's actions.
  Actions prepare() {
    const std::vector<Shape> shapes = shapes_in_play(board.rules());
    while (board.state().queue.size() < 9) board.deal(shapes[random_() % shapes.size()]);
    if (random_() % 150 == 0)
      board.receive({draw(4) + 1, draw(board.rules().well().layer_cells()), board.tick() + 20});
    Actions actions = pilot_.play(board);
    if (random_() % 60 == 0 && !actions.full())
      actions.push_back(static_cast<Action>(1 + draw(static_cast<int>(last_action))));
    return actions;
  }
  bool goes_on() const { return !board.is_over() && board.tick() < 1500; }

  Board board;

 private:
  int draw(int bound) { return static_cast<int>(random_() % bound); }

  std::mt19937 random_;
  BotController pilot_;
};

class EveryPreset : public testing::TestWithParam<Preset> {};

TEST_P(EveryPreset, ARestoredBoardRunsTheNextTickLikeTheOriginal) {
  const Rules& rules = GetParam().rules;
  for (int seed = 0; seed < 8; ++seed) {
    RoughGame game(rules, seed);
    while (game.goes_on()) {
      const Actions actions = game.prepare();
      v1::BoardState saved;
      to_wire(game.board.state(), saved);
      Board restored(rules, from_wire(saved, rules.well()));
      Events events;
      game.board.step(actions, events);
      restored.step(actions, events);
      ASSERT_TRUE(restored.state() == game.board.state())
          << "seed " << seed << ", tick " << restored.tick();
    }
  }
}

TEST_P(EveryPreset, DiffsAndKeyframesBothGiveTheBoardsView) {
  const Well well = GetParam().rules.well();
  for (int seed = 0; seed < 8; ++seed) {
    RoughGame game(GetParam().rules, seed);
    BoardView watched = view_of(game.board);
    while (game.goes_on()) {
      Events events;
      game.board.step(game.prepare(), events);
      v1::Diff diff;
      to_wire(diff_of(watched, game.board, events), well, diff);
      apply_diff(from_wire(diff, well), watched);
      ASSERT_TRUE(watched == view_of(game.board)) << "seed " << seed << ", tick " << diff.tick();
      v1::Keyframe keyframe;
      to_wire(watched, keyframe);
      ASSERT_TRUE(from_wire(keyframe, well) == watched)
          << "seed " << seed << ", tick " << diff.tick();
    }
  }
}

TEST_P(EveryPreset, RulesArriveWhole) {
  EXPECT_EQ(announced_rules(rules_to_wire(GetParam().rules, "any name")), GetParam().rules);
}

// What a broken or hostile server might send must be refused, or be harmless to run.
TEST_P(EveryPreset, ADamagedStateIsRefusedOrSafeToPlay) {
  const Rules& rules = GetParam().rules;
  RoughGame game(rules, 1);
  std::mt19937 random(1);
  int refused = 0;
  Events events;
  while (game.goes_on()) {
    game.board.step(game.prepare(), events);
    v1::BoardState state;
    to_wire(game.board.state(), state);
    std::string bytes = state.SerializeAsString();
    bytes[random() % bytes.size()] = static_cast<char>(random());
    if (!state.ParseFromString(bytes)) continue;
    try {
      Board(rules, from_wire(state, rules.well()))
          .step({Action::cw, Action::hold, Action::hard_drop}, events);
    } catch (const WireError&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 0);
}

INSTANTIATE_TEST_SUITE_P(Wire, EveryPreset, testing::ValuesIn(built_in_presets()),
                         [](const auto& preset) { return std::to_string(preset.index); });

TEST(AnnouncedRules, ThatThisProgramDoesNotKnowCanOnlyBeWatched) {
  v1::Rules newer = rules_to_wire({}, "standard");
  newer.set_version(rules_version + 1);
  EXPECT_FALSE(announced_rules(newer));
  v1::Rules stranger = rules_to_wire({}, "standard");
  stranger.add_settings()->set_name("wind");
  EXPECT_FALSE(announced_rules(stranger));
}

TEST(Sketch, KeepsTheCellsAndTheGarbageButNotTheColours) {
  v1::Sketch sketch;
  to_wire(stack_from_text({"T.......JJ", "GGGG.GGGGI"}), sketch);
  EXPECT_EQ(sketch.filled(), "\xEF\x07\x0C");
  EXPECT_THAT(to_text(from_wire(sketch, {})), testing::ElementsAre("#.......##", "GGGG.GGGG#"));
}

TEST(Sketch, KeepsEveryCellOfTheLargestLayersWhereverTheyFallInAByte) {
  constexpr Well widest{.width = 7, .depth = 7};
  Stack stack(widest);
  for (int layer = 0; layer < 9; ++layer) {
    stack.rise(layer);
    v1::Sketch sketch;
    to_wire(stack, sketch);
    EXPECT_EQ(from_wire(sketch, widest), stack) << layer;
  }
}

TEST(Diff, ThatCannotFollowTheViewIsRefused) {
  BoardView view{.stack = stack_from_text({"T........."})};
  EXPECT_THROW(apply_diff({.changes = {Placed{Shape::i, {cell_at(0, 0)}}}}, view), BadDiff);
  v1::Diff outside;
  outside.mutable_piece()->set_shape(1);
  outside.mutable_piece()->add_cells(400);
  EXPECT_THROW(from_wire(outside, {}), WireError);
}

// The example in docs/protocol.md.
TEST(StateHash, OfAFreshBoardIsAsDocumented) {
  Board board({});
  board.deal(Shape::t);
  Events events;
  board.step({}, events);
  EXPECT_EQ(state_hash(board.state()), 0x5096B65DU);
}

}  // namespace
}  // namespace linefall
