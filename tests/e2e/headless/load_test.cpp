// `linefall-cli load` as a person or a script meets it.

#include <gmock/gmock.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "tests/e2e/headless/programs.hpp"

namespace linefall::test {
namespace {

Command load_in(const TempFolder& folder, const Words& flags) {
  Command command = cli(Words{"load"} + flags);
  command.environment["TMPDIR"] = folder.path();
  command.environment["LINEFALL_PASSWORD"] = "for the host's real server";
  return command;
}

TEST(LoadProgram, MeasuresClientsThatPlayWatchAndReconnect) {
  const TempFolder folder;
  const Outcome outcome =
      run_to_end(load_in(folder, {"--players", "4", "--spectators", "2", "--seconds", "2",
                                  "--threads", "2", "--reconnect-every", "4", "--json"}));
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
  const auto figures = nlohmann::json::parse(outcome.output);
  EXPECT_EQ(figures["rooms"], 2);
  for (const char* const name :
       {"pps", "reconnects", "cpu_vs_floor", "kib_per_player", "bytes_per_player",
        "bytes_per_spectator", "confirmation_median_ms", "watcher_median_ms", "lateness_p99_ms"}) {
    EXPECT_GT(figures.at(name), 0) << name;
  }
  EXPECT_TRUE(figures.at("corrections").is_number());
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(LoadProgram, PlaysOverWebSocket) {
  const TempFolder folder;
  const Outcome outcome =
      run_to_end(load_in(folder, {"--players", "2", "--seconds", "1", "--websocket", "--json"}));
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_GT(nlohmann::json::parse(outcome.output).at("bytes_per_player"), 0);
}

TEST(LoadProgram, LeavesNothingBehindWhenInterrupted) {
  const TempFolder folder;
  Process load(load_in(folder, {"--players", "2", "--seconds", "600"}));
  ASSERT_TRUE(load.says("connecting 2 clients"));
  EXPECT_FALSE(std::filesystem::is_empty(folder.path()));
  load.signal(SIGINT);
  EXPECT_EQ(load.wait(), 1);
  EXPECT_EQ(load.output(), "");
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(LoadProgram, RefusesMoreClientsThanCanBeSeated) {
  const std::vector<std::pair<Words, std::string>> cases{
      {{"--players", "3"}, "even number"},
      {{"--seconds", "0"}, "--seconds"},
      {{"--players", "2", "--spectators", "2499"}, "A room holds 2500"},
      {{"--players", "10000", "--spectators", "1"}, "10000 together"}};
  for (const auto& [flags, complaint] : cases) {
    const Outcome outcome = run_to_end(cli(Words{"load"} + flags));
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, testing::HasSubstr(complaint));
  }
}

}  // namespace
}  // namespace linefall::test
