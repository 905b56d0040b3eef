// The formats, solo games and hosting, with real processes.

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/e2e/headless/programs.hpp"
#include "tests/support/server_process.hpp"

namespace linefall::test {
namespace {

class Formats : public testing::Test {
 protected:
  Command at_table(const std::string& command, const Words& flags = {}) {
    return cli(Words{command, "--server", server.address(), "--room", "table"} + flags);
  }

  static nlohmann::json only_report(Process& process) {
    EXPECT_EQ(process.wait(), 0) << process.errors();
    return nlohmann::json::parse(process.output());
  }

  ServerProcess server;
};

TEST_F(Formats, ABotPlaysASetOfTeamsWithTheServersBotsBehindAPassword) {
  // With no time to move, every board tops out within moments.
  Process ann(
      at_table("bot", {"--name", "ann", "--json", "--format", "teams", "--team", "2", "--bots", "2",
                       "--first-to", "2", "--password", "sésame", "--say", "good luck", "--set",
                       "gravity=1200", "lock_ticks=1", "same_pieces=false"}));
  ASSERT_TRUE(ann.says("<ann> good luck"));
  EXPECT_THAT(run_to_end(cli({"rooms", "--server", server.address()})).output,
              testing::ContainsRegex("versus +teams .*password"));
  EXPECT_THAT(run_to_end(at_table("watch")).errors, testing::HasSubstr("needs a password"));

  const nlohmann::json report = only_report(ann);
  EXPECT_GE(report.at("rounds"), 2);
  ASSERT_EQ(report.at("players").size(), 3U);
  EXPECT_EQ(report.at("players").at(0).at("team"), 2);
  for (const nlohmann::json& player : report.at("players")) {
    EXPECT_EQ(player.at("wins") == 2, player.at("place") == 1) << report;
  }
}

TEST_F(Formats, ABotFinishesASprintByRulesFromAFile) {
  const TempFolder folder;
  Process ann(
      at_table("bot", {"--json", "--solo", "sprint", "--level", "5", "--nodes", "1", "--pps", "30",
                       "--rules", folder.write("quick.toml", "flash_ticks = 0")}));
  const nlohmann::json player = only_report(ann).at("players").at(0);
  EXPECT_EQ(player.at("ended"), "finished");
  EXPECT_GE(player.at("lines"), 40);
  EXPECT_GT(player.at("score"), 0);
}

TEST_F(Formats, AScriptRunsARoom) {
  Command host = at_table("host", {"--json"});
  host.input =
      "format teams\nbot 3 1\nkick Bot\nteam Bot 2 5\nhandicap Bot 3 50\npassword open sesame\n"
      "set gravity=1200 lock_ticks=1 same_pieces=false\nsay ready?\nstart\nabort\nstart\nwait\n"
      "quit\ndance\n";
  const Outcome outcome = run_to_end(host);
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
  for (const char* logged : {"Bot left.", "team 5", "attack 50%", "locked", "<host> ready?"}) {
    EXPECT_THAT(outcome.errors, testing::HasSubstr(logged));
  }
  const std::size_t line_end = outcome.output.find('\n');
  EXPECT_EQ(nlohmann::json::parse(outcome.output.substr(0, line_end)).at("aborted"), true);
  EXPECT_EQ(nlohmann::json::parse(outcome.output.substr(line_end)).at("winners").size(), 1U);
}

TEST_F(Formats, AScriptStopsAtAnOrderThatTheServerRefuses) {
  Command host = at_table("host");
  host.input = "# Nobody is here.\nstart\nwait\n";
  const Outcome outcome = run_to_end(host);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, testing::HasSubstr("line 2: too few players"));
}

TEST(HostsPreset, IsListedAndCanBeChosen) {
  const TempFolder folder;
  folder.write("Blitz.toml", "gravity = 20");
  Process server(server_command({"--listen", "127.0.0.1:0", "--http", "127.0.0.1:0", "--data-dir",
                                 folder.path(), "--presets", folder.path()}));
  ASSERT_TRUE(server.says("listening for HTTP"));
  const std::string log = server.errors();
  const std::size_t start = log.find("127.0.0.1:");
  const std::string address = log.substr(start, log.find('\n', start) - start);
  EXPECT_THAT(run_to_end(cli({"presets", "--server", address})).output,
              testing::ContainsRegex("blitz +gravity=20\n"));

  Command host = cli({"host", "--server", address, "--room", "table", "--preset", "blitz"});
  host.input = "preset standard\n";
  const std::string logged = run_to_end(host).errors;
  EXPECT_THAT(logged, testing::HasSubstr("The room is blitz"));
  EXPECT_THAT(logged, testing::HasSubstr("The rules change: gravity=1.2."));
}

}  // namespace
}  // namespace linefall::test
