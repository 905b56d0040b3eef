// The controller on a real board, since much of handling depends on what the piece is doing.
#include <gmock/gmock.h>

#include "client/controls/controller.hpp"
#include "common/rules/stack_text.hpp"
#include "tests/client/controls/polled_board.hpp"

namespace linefall::client {
namespace {

using namespace std::chrono_literals;

// Its pieces are an I and then Ts, and do not fall by themselves. It polls every millisecond.
class Table {
 public:
  explicit Table(const Handling& handling, const Stack& stack = Stack(Well{}),
                 const Rules& rules = {.gravity = 0, .gravity_ramp = 0})
      : game_(handling, Board(rules, {.stack = stack}), {Shape::i, Shape::t}) {}

  void press(Key key) {
    game_.press(key, now_);
    game_.poll(now_);
  }
  void release(Key key) { game_.release(key, now_); }
  void tap(Key key) {
    press(key);
    release(key);
  }

  void wait(Time length) {
    for (const Time end = now_ + length; now_ < end;) game_.poll(now_ += 1ms);
  }
  void wait_for_piece() {
    while (view().piece.cells.empty()) wait(1ms);
  }

  BoardView view() const { return view_of(game_.board()); }
  int left_edge() const { return std::ranges::min(view().piece.cells, {}, &Cell::x).x; }
  int right_edge() const { return std::ranges::max(view().piece.cells, {}, &Cell::x).x; }
  int width() const { return right_edge() - left_edge() + 1; }
  int bottom() const { return std::ranges::min(view().piece.cells, {}, &Cell::y).y; }

 private:
  PolledBoard game_;
  Time now_{};
};

// The I has just cleared a row. The T will appear in columns 3 to 5.
Table table_in_flash(const Handling& handling) {
  Table table(handling, stack_from_text({"GGG....GGG"}));
  table.tap(Key::space);
  return table;
}

const Handling instant{.shift_delay = 100ms, .shift_interval = 0ms, .soft_drop_interval = 0ms};

TEST(InstantShift, GoesToTheWallAfterTheDelayAndTakesEachNewPieceThere) {
  Table table(instant);
  table.press(Key::left);
  table.wait(99ms);
  EXPECT_EQ(table.left_edge(), 2);
  table.wait(1ms);
  EXPECT_EQ(table.left_edge(), 0);
  table.tap(Key::space);
  EXPECT_EQ(table.view().piece.shape, Shape::t);
  EXPECT_EQ(table.left_edge(), 0);
}

TEST(InstantShift, KeepsAPieceAtTheWallThroughATurn) {
  Table table(instant);
  table.press(Key::left);
  table.wait(100ms);
  table.tap(Key::x);
  EXPECT_EQ(table.width(), 1);
  EXPECT_EQ(table.left_edge(), 0);
}

TEST(InstantShift, LetsATapOfTheOppositeKeyStepOnceBeforeItResumes) {
  Table table(instant);
  table.press(Key::right);
  table.wait(200ms);
  table.tap(Key::left);
  table.wait(99ms);
  EXPECT_EQ(table.right_edge(), 8);
  table.wait(1ms);
  EXPECT_EQ(table.right_edge(), 9);
}

TEST(InstantShift, IsSingleStepsInAPit) {
  Controller controller(instant);
  controller.set_in_pit(true, 0ms);
  controller.press(Key::up, 0ms);
  actions_by(controller, 0ms);
  const std::vector<TimedAction> actions = actions_by(controller, 200ms);
  EXPECT_GE(std::ssize(actions), Rules{}.depth);
  EXPECT_THAT(actions, ::testing::Each(TimedAction{Action::back, 100ms}));
}

TEST(InstantSoftDrop, FollowsTheFloorDownAStepWithoutLocking) {
  Table table(instant, stack_from_text({"....GGGGGG"}));
  table.press(Key::down);
  EXPECT_EQ(table.bottom(), 1);
  table.press(Key::left);
  table.wait(101ms);
  EXPECT_EQ(table.bottom(), 0);
  EXPECT_EQ(table.view().tally.pieces, 0);
}

TEST(DelayCut, HoldsANewPieceBackFromTheWall) {
  Table table({.shift_delay = 100ms, .shift_interval = 0ms, .delay_cut = 40ms});
  table.press(Key::left);
  table.wait(200ms);
  table.tap(Key::space);
  table.wait(39ms);
  EXPECT_EQ(table.left_edge(), 3);
  table.wait(1ms);
  EXPECT_EQ(table.left_edge(), 0);
}

TEST(OppositeKeys, CanCancelUntilEitherIsLetGo) {
  for (const Key let_go : {Key::left, Key::right}) {
    Table table({.shift_delay = 100ms, .opposite_keys = OppositeKeys::cancel});
    table.press(Key::left);
    table.press(Key::right);
    table.wait(500ms);
    table.release(let_go);
    table.wait(99ms);
    EXPECT_EQ(table.left_edge(), 2);
    table.wait(1ms);
    EXPECT_EQ(table.left_edge(), let_go == Key::left ? 3 : 1);
  }
}

TEST(Buffering, GivesATurnAndAHoldPressedInTheFlashToTheNextPiece) {
  for (const bool is_on : {true, false}) {
    Table table({.buffers_keys = is_on}, stack_from_text({"GGG....GGG"}));
    table.tap(Key::space);
    table.tap(Key::x);
    table.tap(Key::c);
    ASSERT_NE(table.view().flash.layers, 0);
    table.wait(1s);
    EXPECT_EQ(table.view().side_pieces.held.has_value(), is_on);
    EXPECT_EQ(table.width(), is_on ? 2 : 3);
  }
}

TEST(Buffering, GivesShiftTapsInTheFlashToTheNextPieceAndLeavesTheBoardAlone) {
  for (const bool is_on : {true, false}) {
    Table table = table_in_flash({.buffers_keys = is_on});
    const BoardView flashing = table.view();
    for (const Key key : {Key::left, Key::left, Key::down, Key::space}) table.tap(key);
    EXPECT_EQ(table.view(), flashing);
    table.wait(1s);
    EXPECT_EQ(table.left_edge(), is_on ? 1 : 3);
    EXPECT_EQ(table.view().tally.pieces, 1);
  }
}

TEST(Buffering, WorksInTheEntryDelayAndForWallShifts) {
  Table table({.bindings = {{Key::space, Action::hard_drop},
                            {Key::end, Action::right_wall},
                            {Key::left, Action::left}}},
              Stack(Well{}), {.entry_ticks = 10, .gravity = 0});
  for (const Key key : {Key::space, Key::end, Key::left}) table.tap(key);
  table.wait_for_piece();
  EXPECT_EQ(table.right_edge(), 8);
}

TEST(Buffering, KeepsShiftsAndTheTurnInTheOrderTyped) {
  const auto left_edge_after = [](const std::vector<Key>& keys) {
    Table table = table_in_flash({});
    for (const Key key : keys) table.tap(key);
    table.wait_for_piece();
    return table.left_edge();
  };
  using enum Key;
  EXPECT_EQ(left_edge_after({left, left, left, left, right}), 1);
  EXPECT_EQ(left_edge_after({right, left, left, left, left}), 0);
  EXPECT_EQ(left_edge_after({left, left, left, left, x}), 1);
  EXPECT_EQ(left_edge_after({x, left, left, left, left}), 0);
  EXPECT_EQ(left_edge_after({left, c}), 2);
}

TEST(Buffering, DropsShiftsBeyondItsLimitButNotTheTurn) {
  Table table = table_in_flash({});
  for (std::size_t tap = 1; tap < max_buffered_shifts; ++tap) table.tap(Key::left);
  for (const Key key : {Key::right, Key::right, Key::x}) table.tap(key);
  table.wait_for_piece();
  EXPECT_EQ(table.width(), 2);
  EXPECT_EQ(table.right_edge(), 3);
}

TEST(Buffering, MovesOnceForAKeyThatIsStillHeldWheneverItWasPressed) {
  const Handling handling{.shift_delay = 100ms, .shift_interval = 30ms};
  for (Time pressed = 0ms; pressed < time_of(Rules{}.flash_ticks); pressed += 10ms) {
    Table table = table_in_flash(handling);
    table.wait(pressed);
    table.press(Key::left);
    table.wait_for_piece();
    table.wait(handling.shift_interval - 1ms);
    EXPECT_EQ(table.left_edge(), 2) << pressed.count();
    table.wait(200ms);
    EXPECT_EQ(table.left_edge(), 0) << pressed.count();
  }
}

TEST(DropGuard, IgnoresAHardDropJustAfterATimedLock) {
  Table table(instant);
  table.tap(Key::down);
  table.wait(time_of(Rules{}.lock_ticks) + 50ms);
  ASSERT_EQ(table.view().tally.pieces, 1);
  table.tap(Key::space);
  EXPECT_EQ(table.view().tally.pieces, 1);
  table.wait(60ms);
  table.tap(Key::space);
  EXPECT_EQ(table.view().tally.pieces, 2);
}

TEST(DropGuard, NeverSlowsOneHardDropAfterAnother) {
  Table table(instant);
  for (int drop = 0; drop < 3; ++drop) {
    table.tap(Key::space);
    table.wait(20ms);
  }
  EXPECT_EQ(table.view().tally.pieces, 3);
}

TEST(KeyOrder, AMoveJustAfterAHardDropGoesToTheNewPiece) {
  Table table({});
  table.tap(Key::space);
  table.wait(3ms);
  table.tap(Key::left);
  EXPECT_FALSE(table.view().stack.is_solid(cell_at(2, 0)));
  EXPECT_EQ(table.left_edge(), 2);
}

TEST(Rebinding, AKeyThatIsHeldAndThenUnboundStopsRepeating) {
  Controller controller;
  controller.press(Key::left, 0ms);
  actions_by(controller, 0ms);
  controller.set_handling({.bindings = {{Key::j, Action::left}}}, 1ms);
  controller.press(Key::j, 1s);
  EXPECT_THAT(actions_by(controller, 1s), ::testing::ElementsAre(TimedAction{Action::left, 1s}));
}

}  // namespace
}  // namespace linefall::client
