// Routes, and a controller that follows one in spite of gravity and lost actions.
#include "common/bot/route.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "common/bot/bot_controller.hpp"
#include "common/rules/cell_order.hpp"
#include "tests/common/rules/drawn_game.hpp"

namespace linefall {
namespace {

struct RouteCase {
  Rows rows;
  std::string queue;
  Cells landing;
  Spin spin = Spin::none;
  bool holds = false;
};

// A T-spin double, with the T that a hold brings.
const RouteCase t_slot{.rows = {"###.......", "##...#####", "###.######"},
                       .queue = "OTI",
                       .landing = {{3, 0}, {2, 1}, {3, 1}, {4, 1}},
                       .spin = Spin::full,
                       .holds = true};

// The only way in is halfway down a shaft.
const RouteCase ledge{
    .rows = {"####..####", "..........", "..........", "####..####", "####..####"},
    .queue = "OI",
    .landing = {{0, 2}, {1, 2}, {0, 3}, {1, 3}}};

// The 32nd action leaves the piece over the pit in the last corridor.
const RouteCase maze{.rows = {"##..######", "..........", "..........", "########..", "..........",
                              "..........", "..########", "..........", "..........", "########..",
                              "..........", "..........", "####..####"},
                     .queue = "OI",
                     .landing = {{0, 1}, {1, 1}, {0, 2}, {1, 2}}};

Board begun(const RouteCase& route_case, const Rules& rules = {}) {
  Board board = board_from(route_case.rows, route_case.queue, rules);
  Events ignored;
  board.begin_tick(ignored);
  return board;
}

std::optional<std::vector<Action>> route_for(const RouteCase& route_case) {
  Board board = begun(route_case);
  Events ignored;
  if (route_case.holds) board.act(Action::hold, ignored);
  const BoardState& state = board.state();
  return route_to(state.falling.piece, state.stack, board.rules(), route_case.landing,
                  route_case.spin);
}

SearchResult answer_for(const RouteCase& route_case, int serial) {
  SearchResult answer{serial, route_for(route_case).value(), route_case.landing, route_case.spin};
  if (route_case.holds) answer.actions.insert(answer.actions.begin(), Action::hold);
  answer.actions.push_back(Action::hard_drop);
  return answer;
}

// The controller gets one answer. The action numbered `lost` never reaches the board.
void expect_route_followed(const RouteCase& route_case, Thousandths gravity, Thousandths pps,
                           int lost = -1) {
  SCOPED_TRACE(testing::Message() << "gravity " << gravity << ", pps " << pps << ", lost " << lost);
  Board board = begun(route_case, {.gravity = gravity});
  BotController controller({.pps = pps}, 1);
  controller.on_result(answer_for(route_case, controller.search_request(board).value().serial));
  for (int number = 0; board.tick() < 600;) {
    ASSERT_FALSE(controller.search_request(board)) << "it had to think again";
    Events events;
    for (const Action action : controller.actions(board)) {
      if (number++ != lost) board.act(action, events);
    }
    board.end_tick(events);
    for (const Event& event : events) {
      if (const auto* locked = std::get_if<Locked>(&event)) {
        EXPECT_EQ(in_order(locked->cells), in_order(route_case.landing));
        EXPECT_EQ(locked->clear.spin, route_case.spin);
        return;
      }
    }
    board.begin_tick(events);
  }
  ADD_FAILURE() << "the piece never locked";
}

TEST(Route, TurnsThenCarriesAndDropsOnlyIfItMust) {
  using enum Action;
  using testing::ElementsAre;
  EXPECT_THAT(route_for({.queue = "O", .landing = {{5, 1}, {4, 0}, {5, 0}, {4, 1}}}).value(),
              ElementsAre());
  EXPECT_THAT(route_for({.queue = "I", .landing = {{7, 3}, {7, 0}, {7, 2}, {7, 1}}}).value(),
              ElementsAre(cw, right, right));
  EXPECT_THAT(route_for(t_slot).value(), ElementsAre(cw, left, sonic_drop, cw));
  EXPECT_THAT(route_for(ledge).value(), testing::Contains(soft_drop));
}

TEST(Route, IsNothingForWhatCannotBeDone) {
  const Cells square{{0, 0}, {1, 0}, {0, 1}, {1, 1}};
  EXPECT_FALSE(route_for({.queue = "T", .landing = square})) << "another shape";
  EXPECT_FALSE(route_for({.queue = "O", .landing = square + Cell{0, 1}})) << "in the air";
  EXPECT_FALSE(route_for({.queue = "O", .landing = square + Cell{-1, 0}})) << "in the wall";
  EXPECT_FALSE(route_for({.queue = "O", .landing = square, .spin = Spin::mini}));
  EXPECT_FALSE(route_for({.queue = "O", .landing = {}}));
  EXPECT_FALSE(route_for({{"#########.", "..########", "..########"}, "O", square})) << "sealed";
}

TEST(Steering, FinishesSpinsSoftDropsAndLongRoutesAtAnyGravity) {
  ASSERT_GT(std::ssize(route_for(maze).value()), max_actions_per_tick);
  for (const Thousandths gravity : {0, 1200, 20'000, 90'000, max_gravity}) {
    for (const Thousandths pps : {500, max_bot_pps}) {
      for (const RouteCase& route_case : {t_slot, ledge, maze})
        expect_route_followed(route_case, gravity, pps);
    }
  }
}

TEST(Steering, RoutesAgainWhenAnActionIsLost) {
  // The hold, the turn, the shift and the hard drop.
  for (const int lost : {0, 1, 2, 5}) expect_route_followed(t_slot, 1200, one_whole, lost);
}

TEST(Steering, NoticesALostActionBeforeThePieceLocksInTheWrongPlace) {
  const RouteCase beside{.queue = "OI", .landing = {{3, 0}, {4, 0}, {3, 1}, {4, 1}}};
  expect_route_followed(beside, max_gravity, min_bot_pps, 0);
}

TEST(Steering, RoutesAgainWhenThePlanWouldLandWithoutItsSpin) {
  const RouteCase mini{.rows = {".#########"},
                       .queue = "TI",
                       .landing = {{0, 0}, {0, 1}, {1, 1}, {0, 2}},
                       .spin = Spin::mini};
  RouteCase plain = mini;
  plain.spin = Spin::none;
  DrawnGame game(begun(mini));
  BotController controller({.pps = max_bot_pps}, 1);
  SearchResult answer = answer_for(plain, controller.search_request(game.board).value().serial);
  answer.spin = Spin::mini;
  controller.on_result(answer);
  for (int tick = 0; tick < 10; ++tick) game.play(controller.actions(game.board));
  ASSERT_EQ(game.all<Locked>().size(), 1U);
  EXPECT_EQ(game.all<Locked>().front().clear.spin, Spin::mini);
}

TEST(Steering, AsksAgainWhenTheLandingIsOutOfReach) {
  DrawnGame game(begun(ledge));
  BotController controller({.pps = max_bot_pps}, 1);
  controller.on_result(answer_for(ledge, controller.search_request(game.board).value().serial));
  game.play({Action::sonic_drop});
  EXPECT_TRUE(controller.actions(game.board).empty());
  EXPECT_TRUE(controller.search_request(game.board));
}

}  // namespace
}  // namespace linefall
