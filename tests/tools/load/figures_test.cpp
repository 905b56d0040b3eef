// The arithmetic of a load run: seating, percentiles, and the figures of its report.

#include <gmock/gmock.h>

#include <map>
#include <nlohmann/json.hpp>

#include "tools/load/metrics_text.hpp"
#include "tools/load/report.hpp"

namespace linefall::load {
namespace {

using std::chrono::milliseconds;

TEST(LoadPlan, EachRoomGetsAsManyPlayersAsItHasSeats) {
  for (const Plan& plan :
       {Plan{.players = 6, .spectators = 5}, Plan{.players = 2, .is_royale = true},
        Plan{.players = 100, .spectators = 1, .is_royale = true},
        Plan{.players = 1000, .is_royale = true}}) {
    std::map<int, int> players_in;
    for (int client = 0; client < plan.clients(); ++client) {
      const Place place = place_of(client, plan);
      players_in[place.room] += place.plays ? 1 : 0;
    }
    EXPECT_EQ(players_in.size(), plan.rooms());
    for (int client = 0; client < plan.clients(); ++client) {
      const Place place = place_of(client, plan);
      ASSERT_EQ(place.seats, players_in[place.room]);
      ASSERT_TRUE(place.seats >= 2 && place.seats <= (plan.is_royale ? max_seats : 2));
    }
  }
}

TEST(LoadDelays, PercentilesAreByRankAndRoundedUp) {
  Delays delays;
  EXPECT_EQ(delays.percentile(99), Time{});
  for (int delay = 1; delay <= 200; ++delay) delays.add(milliseconds{delay} - Time{1});
  EXPECT_EQ(delays.percentile(50), milliseconds{100});
  EXPECT_EQ(delays.percentile(99), milliseconds{198});
  delays.add(std::chrono::hours{1});
  delays.add(milliseconds{-5});
  EXPECT_EQ(delays.percentile(100), Delays::longest);
  EXPECT_EQ(delays.percentile(50), milliseconds{100});
}

ServerCounts counts_with(int within_8_ms, int within_16_ms, int all) {
  const std::string bucket = "\nlinefall_flush_lateness_seconds_bucket{le=";
  return server_counts_in(
      "# TYPE linefall_corrections_total counter\n"
      "linefall_corrections_total{reason=\"late\"} 2\n"
      "linefall_corrections_total{reason=\"mismatch\"} 3" +
      bucket + "\"0.008\"} " + std::to_string(within_8_ms) + bucket + "\"0.016\"} " +
      std::to_string(within_16_ms) + bucket + "\"+Inf\"} " + std::to_string(all));
}

TEST(LoadMetrics, LatenessIsOfTheFlushesBetweenTwoReadings) {
  const ServerCounts before = counts_with(0, 0, 500);
  EXPECT_EQ(before.corrections, 5);
  EXPECT_EQ(lateness_percentile(before, before, 99), Time{});
  EXPECT_EQ(lateness_percentile(before, counts_with(98, 100, 600), 99), milliseconds{12});
  EXPECT_EQ(lateness_percentile(before, counts_with(100, 100, 600), 50), milliseconds{4});
  EXPECT_EQ(lateness_percentile(before, counts_with(50, 50, 600), 99), milliseconds{16});
  EXPECT_THROW(server_counts_in("linefall_rooms 1\n"), std::runtime_error);
}

TEST(LoadReport, TheFloorIsScaledToTheExchangesThatItMade) {
  Readings readings{.plan = {.players = 80, .spectators = 20},
                    .game = {.seconds = 10,
                             .server_cpu_seconds = 0.3,
                             .kib_at_rest = 1000,
                             .kib_over_time = {2000, 6000}},
                    .floor = {.seconds = 10, .server_cpu_seconds = 0.2, .kib_over_time = {100}}};
  readings.game.stats.bytes_to_players = 400'000;
  readings.floor.stats.bytes_to_players = 300'000;  // Half of what was due.
  const auto figures = nlohmann::json::parse(report_as_json(readings));
  EXPECT_EQ(figures["cpu_us_per_player"], 300);
  EXPECT_EQ(figures["floor_cpu_us_per_player"], 400);
  EXPECT_EQ(figures["cpu_vs_floor"], 0.75);
  EXPECT_EQ(figures["kib_per_player"], 50);
  EXPECT_EQ(figures["bytes_per_player"], 500);
  EXPECT_THAT(report_as_text(readings), testing::HasSubstr("0.75 times the floor's 400"));
}

TEST(LoadReport, WarnsOfAGeneratorThatIsBusyOrLate) {
  Measurement measurement{.seconds = 10, .generator_cpu_seconds = 9.5};
  EXPECT_TRUE(generator_warning(measurement));
  measurement.generator_cpu_seconds = 5;
  EXPECT_FALSE(generator_warning(measurement));
  measurement.stats.turn_lateness.add(milliseconds{40});
  EXPECT_TRUE(generator_warning(measurement));
}

}  // namespace
}  // namespace linefall::load
