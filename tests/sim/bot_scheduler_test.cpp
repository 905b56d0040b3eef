// The policy that shares a core out among bots, under a fake clock and with searches that only
// cost.
#include "server/bots/bot_scheduler.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "server/bots/bot_limits.hpp"

namespace linefall::server {
namespace {

using namespace std::chrono_literals;

constexpr int deep = 50'000;  // 5 ms, at the usual cost of a node.

BotRequest request_from(int seat, int nodes = deep, int serial = 0) {
  return {{1, seat}, {.serial = serial, .board = Board(Rules{}), .nodes = nodes}};
}

// A room's bots. Each asks again a piece's time after it last did, or when answered, if later.
struct Crowd {
  int bots = 1;
  int nodes = deep;
  Time piece_time = 500ms;
  CpuTime start_cost = 20us;
  CpuTime node_cost = 100ns;

  int searches = 0;
  int shortened = 0;
  CpuTime spent{};
  Time longest_wait{};
};

constexpr Time crowd_run = 10s;

std::vector<Crowd> run_crowds(int cpu_percent, std::vector<Crowd> crowds) {
  using Bot = std::pair<BotScheduler::RoomId, int>;
  std::multimap<Time, Bot> coming;
  std::map<Bot, Time> asked_at;
  for (std::size_t room = 0; room < crowds.size(); ++room) {
    for (int seat = 0; seat < crowds[room].bots; ++seat) coming.emplace(Time{}, Bot{room, seat});
  }
  BotScheduler queue(cpu_percent, {});
  BotRequest asked = request_from(0);
  for (Time now{}; now < crowd_run;) {
    while (!coming.empty() && coming.begin()->first <= now) {
      const auto due = coming.extract(coming.begin());
      asked_at[due.mapped()] = due.key();
      asked.from.seat = due.mapped().second;
      asked.search_request.nodes = crowds[due.mapped().first].nodes;
      queue.ask(due.mapped().first, asked);
    }
    const auto turn = queue.next(now);
    if (!turn) {
      now += BotScheduler::refill_interval;
      continue;
    }
    Crowd& crowd = crowds[turn->room];
    const CpuTime cost = crowd.start_cost + crowd.node_cost * turn->asked.search_request.nodes;
    now += std::chrono::ceil<Time>(cost);
    queue.charge(*turn, cost);
    const Bot bot{turn->room, turn->asked.from.seat};
    ++crowd.searches;
    crowd.shortened += turn->is_shortened ? 1 : 0;
    crowd.spent += cost;
    crowd.longest_wait = std::max(crowd.longest_wait, now - asked_at[bot]);
    coming.emplace(std::max(now, asked_at[bot] + crowd.piece_time), bot);
  }
  return crowds;
}

double percent_of_core(const Crowd& crowd) { return 100 * crowd.spent / crowd_run; }

// What was saved before the run may be spent in it.
double most_percent(int cpu_percent) {
  return cpu_percent * (CpuTime{crowd_run + BotScheduler::longest_burst} / crowd_run);
}

TEST(BotScheduler, ByDefaultLeavesSevenOfTheBestBotsTheirWholeBudget) {
  const Skill best = skill_of(max_bot_level);
  const Crowd table{.bots = 7, .nodes = best.nodes, .piece_time = Time{1s} * one_whole / best.pps};
  const Crowd done = run_crowds(BotLimits{}.cpu_percent, {table})[0];
  EXPECT_GT(done.searches, 100);
  EXPECT_EQ(done.shortened, 0);
}

TEST(BotScheduler, ACrowdSearchesLessDeeplyAndKeepsItsPaceHoweverFastTheMachine) {
  for (const CpuTime node_cost : {50ns, 100ns, 2000ns}) {
    const Crowd done = run_crowds(25, {{.bots = 98, .node_cost = node_cost}})[0];
    EXPECT_GE(done.searches, 98 * 20);
    EXPECT_GT(done.shortened, done.searches / 2);
    EXPECT_LT(percent_of_core(done), most_percent(25));
    EXPECT_GT(percent_of_core(done), 20);
  }
}

TEST(BotScheduler, EvenWithAWholeCoreAnswersComeWithinAPiece) {
  const Crowd done = run_crowds(100, {{.bots = 98, .nodes = 10 * deep}})[0];
  EXPECT_LE(done.longest_wait, done.piece_time + 100ms);
  EXPECT_GE(done.searches, 98 * 19);
}

TEST(BotScheduler, BotsThatCannotSearchMoreCheaplyGetSlower) {
  const Crowd done = run_crowds(5, {{.bots = 98, .start_cost = 1ms, .node_cost = 0ns}})[0];
  EXPECT_LT(percent_of_core(done), most_percent(5));
  EXPECT_GT(percent_of_core(done), 4.5);
}

TEST(BotScheduler, ACrowdedRoomDoesNotSpoilADuel) {
  const Crowd deep_crowd{.bots = 98};
  const Crowd crowd_in_debt{.bots = 98, .piece_time = 50ms, .start_cost = 1ms};
  for (const Crowd& crowd : {deep_crowd, crowd_in_debt}) {
    const auto done = run_crowds(25, {crowd, {.piece_time = 333ms}});
    EXPECT_GE(done[1].searches, 30);
    EXPECT_EQ(done[1].shortened, 0);
    EXPECT_LT(done[1].longest_wait, 25ms);
    EXPECT_LT(percent_of_core(done[0]) + percent_of_core(done[1]), most_percent(25));
  }
}

TEST(BotScheduler, RoomsThatWantMoreGetMuchTheSameWhateverTheirSize) {
  const auto done = run_crowds(10, {{.bots = 98}, {.bots = 10}});
  EXPECT_NEAR(percent_of_core(done[0]), 5, 1.5);
  EXPECT_NEAR(percent_of_core(done[1]), 5, 1.5);
}

TEST(BotScheduler, WhatModestRoomsLeaveGoesToTheRest) {
  std::vector<Crowd> crowds(50, {.nodes = 1});
  crowds.push_back({.bots = 98});
  EXPECT_GT(percent_of_core(run_crowds(25, crowds).back()), 15);
}

TEST(BotScheduler, HoldsOnlyTheNewestRequestOfASeatAndNoneOfAForgottenRoom) {
  BotScheduler queue(50, {});
  queue.ask(1, request_from(0));
  for (int serial = 1; serial <= 3; ++serial) queue.ask(2, request_from(0, deep, serial));
  queue.forget(1);
  const auto turn = queue.next({});
  EXPECT_EQ(turn.value().room, 2U);
  EXPECT_EQ(turn.value().asked.search_request.serial, 3);
  EXPECT_FALSE(queue.has_requests());
}

TEST(BotScheduler, OverspendingOutlivesItsRoom) {
  for (const bool closes_in_mid_search : {false, true}) {
    BotScheduler queue(10, {});
    queue.ask(1, request_from(0));
    const BotScheduler::Turn turn = queue.next({}).value();
    if (closes_in_mid_search) queue.forget(1);
    queue.charge(turn, 1s);
    queue.forget(1);
    queue.ask(2, request_from(0));
    EXPECT_FALSE(queue.next(8s));
    EXPECT_TRUE(queue.next(10s));
  }
}

TEST(BotScheduler, AnIdleHourAllowsNoLongBurst) {
  BotScheduler queue(10, {});
  queue.ask(1, request_from(0));
  queue.ask(1, request_from(1));
  queue.charge(queue.next(1h).value(), 101ms);
  EXPECT_FALSE(queue.next(1h));
}

}  // namespace
}  // namespace linefall::server
