// Every garbage row that is sent is cancelled, rises, still waits or is dropped: in every format
// and both geometries, at every flush.
#include <gtest/gtest.h>

#include <random>

#include "server/match/round.hpp"
#include "tests/sim/scheduler.hpp"

namespace linefall::server {
namespace {

struct GarbageTotals {
  int sent = 0;
  int cancelled = 0;
  int risen = 0;
  int waiting = 0;
  int dropped = 0;
};

MatchPlan random_plan(v1::Format format, std::mt19937& random) {
  const auto draw = [&](std::size_t bound) { return static_cast<int>(random() % bound); };
  MatchPlan plan{.preset = built_in_presets()[draw(built_in_presets().size())], .format = format};
  plan.preset.rules.sudden_death_seconds = 10 + draw(20);
  const int seats = 2 + draw(format == v1::FORMAT_ROYALE ? 10 : 4);
  for (int seat = 0; seat < seats; ++seat) {
    plan.entrants.push_back(
        {.team = format == v1::FORMAT_TEAMS ? 1 + (seat < 2 ? seat : draw(3)) : 0,
         .attack_percent = draw(2) == 0 ? 100 : draw(401),
         .bot = BotSettings{1 + draw(5), 2000 + draw(4000), sim::shallow_nodes},
         .strategy = static_cast<v1::Strategy>(1 + draw(4))});
  }
  return plan;
}

void expect_no_opponent_left(const Round& round, const MatchPlan& plan, int seat) {
  for (int other = 0; other < plan.seats(); ++other) {
    EXPECT_TRUE(plan.are_allies(seat, other) || round.board_of(other).is_over())
        << "rows were dropped";
  }
}

// What was sent is read from the senders, and the rest from the boards that received it.
GarbageTotals garbage_totals_of(const Round& round, const MatchPlan& plan, int rows_from_server) {
  GarbageTotals totals{.sent = rows_from_server};
  for (int seat = 0; seat < plan.seats(); ++seat) {
    const BoardState& board = round.board_of(seat).state();
    const AttackStats& stats = round.attack_stats_of(seat);
    totals.sent += stats.rows_sent;
    totals.cancelled += board.counters.attack - board.counters.sent;
    totals.risen += board.counters.received;
    (board.phase == Phase::over ? totals.dropped : totals.waiting) += board.incoming.rows();
    totals.dropped += stats.rows_dropped;
    if (stats.rows_dropped > 0) expect_no_opponent_left(round, plan, seat);

    const int unboosted = board.counters.sent * plan.entrants[seat].attack_percent;
    EXPECT_GE(stats.rows_sent, unboosted / 100);
    EXPECT_LE(stats.rows_sent, unboosted * (100 + badge_percent(stats.badge_points)) / 10'000);
  }
  return totals;
}

GarbageTotals audit_round(v1::Format format, int seed) {
  std::mt19937 random(seed);
  MatchPlan plan = random_plan(format, random);
  Round round(plan, 1, MatchClock({}, {}), KeyedRandom({static_cast<std::uint8_t>(seed)}));
  int rows_from_server = 0;
  GarbageTotals totals;
  for (Time now{}; !round.is_decided() && !testing::Test::HasFailure();
       now += std::chrono::milliseconds{50}) {
    if (random() % 600 == 0) plan.entrants[random() % plan.seats()].has_left = true;
    Outbox outbox;
    const Report report = round.flush(now, outbox);
    for (const auto& [from, request] : outbox.bot_requests)
      round.on_bot_result(from.seat, search_move(request));
    for (const auto& attack : report.news.attacks()) {
      if (!attack.has_from_seat()) rows_from_server += static_cast<int>(attack.rows());
    }
    totals = garbage_totals_of(round, plan, rows_from_server);
    EXPECT_EQ(totals.sent, totals.cancelled + totals.risen + totals.waiting + totals.dropped);
  }
  return totals;
}

class GarbageAccounting : public testing::TestWithParam<v1::Format> {};

TEST_P(GarbageAccounting, Balances) {
  GarbageTotals most;
  for (int seed = 0; seed < 12; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    const GarbageTotals totals = audit_round(GetParam(), seed);
    for (const auto column : {&GarbageTotals::cancelled, &GarbageTotals::risen,
                              &GarbageTotals::waiting, &GarbageTotals::dropped}) {
      most.*column = std::max(most.*column, totals.*column);
    }
  }
  EXPECT_GT(std::min({most.cancelled, most.risen, most.waiting, most.dropped}), 0);
}

INSTANTIATE_TEST_SUITE_P(EveryFormat, GarbageAccounting,
                         testing::Values(v1::FORMAT_FREE_FOR_ALL, v1::FORMAT_TEAMS,
                                         v1::FORMAT_ROYALE));

}  // namespace
}  // namespace linefall::server
