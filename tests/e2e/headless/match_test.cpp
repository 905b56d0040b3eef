// Real processes playing real matches over TLS.

#include <gmock/gmock.h>

#include <csignal>
#include <nlohmann/json.hpp>
#include <sstream>

#include "client/core/session/requests.hpp"
#include "tests/e2e/headless/programs.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/server_process.hpp"

namespace linefall::test {
namespace {

namespace requests = client::requests;

using nlohmann::json;
using testing::HasSubstr;
using Reply = v1::ServerMessage;

class Match : public testing::Test {
 protected:
  Command in_room(const std::string& command, const std::string& name, const Words& flags = {}) {
    return cli(
        Words{command, "--server", server.address(), "--room", "hall", "--name", name, "--json"} +
        flags);
  }

  // A match between such bots ends only when one of them leaves.
  Command dawdler(const std::string& name) {
    return in_room("bot", name, {"--pps", "0.5", "--set", "gravity=0", "--reconnect", "0"});
  }

  static void spectate(RawClient& client) {
    client.say_hello("onlooker");
    client.send(requests::join_room("hall", v1::ROLE_SPECTATOR));
    client.await(Reply::kFeed);
  }

  // What it printed about each match, less what is about its own connection.
  static std::vector<json> reports_of(Process& process) {
    EXPECT_EQ(process.wait(), 0) << process.errors();
    std::vector<json> reports;
    std::istringstream lines(process.output());
    for (std::string line; std::getline(lines, line);) {
      json& report = reports.emplace_back(json::parse(line));
      EXPECT_GT(report.at("bytes_in"), 0);
      for (const char* own : {"corrections", "reconnects", "bytes_in", "bytes_out"}) {
        EXPECT_EQ(report.erase(own), 1U);
      }
    }
    return reports;
  }

  ServerProcess server{"127.0.0.1:0", {}, {"--drain-seconds", "0"}};
};

TEST_F(Match, TwoBotsAndAWatcherAgreeOnAMatchAndItsRematch) {
  const Words twice{"--matches", "2"};
  Process watcher(in_room("watch", "eve", twice));
  ASSERT_TRUE(watcher.says("Waiting for room"));
  // Sudden death makes sure that garbage rises, however the bots play.
  Process ann(in_room("bot", "ann",
                      twice + Words{"--level", "5", "--nodes", "1", "--pps", "8", "--set",
                                    "attack_multiplier=10", "--set", "sudden_death_seconds=1"}));
  ASSERT_TRUE(watcher.says("Joined room"));
  Process bob(in_room("bot", "Zoë", twice + Words{"--level", "1", "--pps", "2"}));

  const std::vector<json> reports = reports_of(watcher);
  EXPECT_EQ(reports_of(ann), reports);
  EXPECT_EQ(reports_of(bob), reports);
  ASSERT_EQ(reports.size(), 2U);
  EXPECT_NE(reports[0].at("match"), reports[1].at("match"));
  for (const json& report : reports) {
    ASSERT_EQ(report.at("winners").size(), 1U) << report;
    int rows_risen = 0;
    for (const json& player : report.at("players")) {
      EXPECT_EQ(player.at("place"), player.at("name") == report.at("winners").at(0) ? 1 : 2);
      rows_risen += player.at("received").get<int>();
    }
    EXPECT_GT(rows_risen, 0) << report;
    EXPECT_THAT(report.at("players").dump(), HasSubstr("GGGGG"));
  }
}

TEST_F(Match, TwoBotsAndAWatcherAgreeOnAMatchInThePit) {
  Process watcher(in_room("watch", "eve"));
  Process ann(in_room("bot", "ann",
                      {"--level", "5", "--nodes", "1", "--pps", "8", "--preset", "pit-flat",
                       "--set", "attack_multiplier=10", "--set", "sudden_death_seconds=1"}));
  ASSERT_TRUE(watcher.says("Joined room"));
  Process bob(in_room("bot", "bob", {"--level", "1", "--pps", "3", "--preset", "pit-flat"}));

  const std::vector<json> reports = reports_of(watcher);
  EXPECT_EQ(reports_of(ann), reports);
  EXPECT_EQ(reports_of(bob), reports);
  const json& players = reports.at(0).at("players");
  EXPECT_GT(players.at(0).at("received").get<int>() + players.at(1).at("received").get<int>(), 0);
  EXPECT_THAT(players.dump(), HasSubstr("GGGGG/GGGGG"));
}

TEST_F(Match, GoesOnThroughOtherClientsBadFramesUntilAPlayerLeaves) {
  Process ann(dawdler("ann"));
  Process bob(dawdler("bob"));
  ASSERT_TRUE(ann.says("Joined room"));

  const std::vector<std::pair<std::string, std::string>> bad_frames{
      {"\xff\xff\xff\x7f", "over the limit"},
      {"\xff\xff\xff\xff\xff\xff", "not a varint"},
      {"\x03\xff\xff\xff", "not a valid"}};
  for (const auto& [bytes, complaint] : bad_frames) {
    RawClient spectator(server.address());
    spectate(spectator);
    spectator.send_bytes(bytes);
    const v1::Error error = spectator.await(Reply::kError).error();
    EXPECT_EQ(error.code(), v1::ERROR_CODE_BAD_FRAME);
    EXPECT_THAT(error.message(), HasSubstr(complaint));
    EXPECT_TRUE(spectator.gets_closed());
  }

  for (const bool has_said_hello : {false, true}) {
    RawClient stranger(server.address());
    if (has_said_hello) stranger.say_hello("stranger");
    stranger.send(requests::set_ready(true));
    EXPECT_EQ(stranger.await(Reply::kError).error().code(), v1::ERROR_CODE_WRONG_STATE);
  }

  const Outcome rooms = run_to_end(cli({"rooms", "--server", server.address(), "--json"}));
  EXPECT_EQ(json::parse(rooms.output).at("playing"), true);
  EXPECT_EQ(json::parse(rooms.output).at("players"), 2);

  bob.signal(SIGINT);
  EXPECT_EQ(bob.wait(), 0);
  EXPECT_EQ(reports_of(ann).at(0).at("winners"), json::array({"ann"}));
}

TEST_F(Match, EndsForEveryoneWithAReasonWhenTheServerIsStopped) {
  Process ann(dawdler("ann"));
  Process bob(dawdler("bob"));
  ASSERT_TRUE(ann.says("Joined room"));
  RawClient spectator(server.address());
  spectate(spectator);

  server.process().signal(SIGTERM);
  EXPECT_EQ(server.process().wait(), 0) << server.process().errors();
  const v1::Error error = spectator.await(Reply::kError).error();
  EXPECT_EQ(error.code(), v1::ERROR_CODE_STOPPING);
  for (Process* const bot : {&ann, &bob}) {
    EXPECT_EQ(bot->wait(), 1);
    EXPECT_THAT(bot->errors(), HasSubstr(error.message()));
  }
}

TEST(Demo, EndsByItselfAndNamesTheWinner) {
  const Outcome demo = run_to_end(cli({"demo"}));
  EXPECT_EQ(demo.status, 0) << demo.errors;
  EXPECT_THAT(demo.output, HasSubstr("+--------------------+"));
  EXPECT_THAT(demo.output, testing::ContainsRegex("(Ada|Bix) wins after "));
  EXPECT_THAT(demo.output, testing::Not(HasSubstr("\x1b")));
}

}  // namespace
}  // namespace linefall::test
