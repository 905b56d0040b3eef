// Real processes finishing matches behind a proxy that delays and cuts their connections.

#include <gmock/gmock.h>

#include <iostream>
#include <nlohmann/json.hpp>

#include "tests/e2e/headless/programs.hpp"
#include "tests/support/delaying_proxy.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/server_process.hpp"

namespace linefall::test {
namespace {

using namespace std::chrono_literals;
using nlohmann::json;
using testing::HasSubstr;

class BadLink : public testing::Test {
 protected:
  Command behind(const DelayingProxy& proxy, const std::string& command, const std::string& name,
                 const Words& flags = {}) const {
    return cli(Words{command, "--server", proxy.address(), "--room", "hall", "--password", password,
                     "--name", name, "--json"} +
               flags);
  }

  void await_play() {
    v1::ClientMessage join;
    join.mutable_join_room()->set_room("hall");
    join.mutable_join_room()->set_password(password);
    join.mutable_join_room()->set_role(v1::ROLE_SPECTATOR);
    RawClient onlooker(server->address());
    onlooker.say_hello("onlooker");
    onlooker.send(join);
    onlooker.await(v1::ServerMessage::kFeed);
  }

  // Parsing fails unless it printed exactly one.
  static json report_of(Process& process) {
    EXPECT_EQ(process.wait(), 0) << process.errors();
    return json::parse(process.output());
  }

  static json result_in(json report) {
    for (const char* own : {"corrections", "reconnects", "bytes_in", "bytes_out"})
      report.erase(own);
    return report;
  }

  // Garbage rises only when a piece locks, and none falls by itself: nobody loses while away.
  const Words strong{"--level", "5",
                     "--nodes", "1",
                     "--pps",   "6",
                     "--set",   "gravity=0",
                     "--set",   "gravity_ramp=0",
                     "--set",   "piece_ticks=0",
                     "--set",   "attack_multiplier=10"};
  const Words weak{"--level", "1", "--pps", "2"};
  std::string password = "sesame";
  TempFolder data;
  std::optional<ServerProcess> server{std::in_place, "127.0.0.1:0", data.path()};
};

TEST_F(BadLink, AMatchNeedsNoCorrectionAtARoundTripOf300Ms) {
  DelayingProxy proxy(server->address(), 300ms);
  Process ann(behind(proxy, "bot", "ann", strong));
  ASSERT_TRUE(ann.says("Joined room"));
  Process bob(behind(proxy, "bot", "bob", weak));
  await_play();
  proxy.take_longest_gap();
  const json anns = report_of(ann);
  const json bobs = report_of(bob);
  EXPECT_EQ(result_in(anns), result_in(bobs));
  EXPECT_GT(bobs["players"][1]["received"], 0);

  // In play both ends speak every 250 ms. A longer gap is a process that this machine held up,
  // which earns real corrections.
  const auto gap = std::chrono::ceil<std::chrono::milliseconds>(proxy.take_longest_gap());
  std::cout << "Corrections: " << anns["corrections"] << " and " << bobs["corrections"]
            << "; longest gap: " << gap.count() << " ms\n";
  if (gap > 450ms) GTEST_SKIP() << "the machine stalled";
  EXPECT_EQ(anns["corrections"], 0);
  EXPECT_EQ(bobs["corrections"], 0);
}

TEST_F(BadLink, AllAgreeOnTheResultAfterAResetAndASilentCutInMidRound) {
  DelayingProxy resetting(server->address(), 40ms);
  DelayingProxy silent(server->address(), 40ms);
  Process ann(behind(resetting, "bot", "ann", strong));
  ASSERT_TRUE(ann.says("Joined room"));
  Process watcher(behind(resetting, "watch", "eve"));
  ASSERT_TRUE(watcher.says("Joined room"));
  Process bob(behind(silent, "bot", "bob", weak));
  await_play();
  silent.fall_silent();
  resetting.reset();

  const json result = result_in(report_of(ann));
  EXPECT_EQ(result["winners"], json({"ann"}));
  EXPECT_NE(result["players"][1]["ended"], "forfeit");
  for (Process* const process : {&ann, &bob, &watcher}) {
    EXPECT_EQ(result_in(report_of(*process)), result);
    EXPECT_GE(report_of(*process)["reconnects"], 1);
    EXPECT_THAT(process->errors(), HasSubstr("Back in room \"hall\"."));
  }
}

TEST_F(BadLink, AMatchThatEndsInTheirAbsenceIsReportedByAPlayerAndAWatcher) {
  password.clear();  // A locked room's records are not a watcher's to read.
  const DelayingProxy sound(server->address());
  DelayingProxy broken(server->address());
  // A board that nobody steers soon fills up.
  Process ann(
      behind(sound, "bot", "ann", {"--nodes", "1", "--pps", "8", "--set", "piece_ticks=30"}));
  ASSERT_TRUE(ann.says("Joined room"));
  Process watcher(behind(broken, "watch", "eve"));
  ASSERT_TRUE(watcher.says("Joined room"));
  Process bob(behind(broken, "bot", "bob", {"--nodes", "1", "--pps", "8"}));
  await_play();
  broken.lead_nowhere();
  broken.reset();
  const json result = result_in(report_of(ann));
  ASSERT_TRUE(server->process().says(" saved\n"));
  broken.lead_to(server->address());

  EXPECT_EQ(result_in(report_of(bob)), result);
  EXPECT_EQ(result_in(report_of(watcher)), result);
}

TEST_F(BadLink, AfterARestartTheRoomIsMadeAgainAndItsMatchPlayedAnew) {
  DelayingProxy proxy(server->address());
  Process ann(behind(proxy, "bot", "ann", strong));
  ASSERT_TRUE(ann.says("Joined room"));
  Process watcher(behind(proxy, "watch", "eve"));
  ASSERT_TRUE(watcher.says("Joined room"));
  Process bob(behind(proxy, "bot", "bob", weak));
  await_play();
  proxy.lead_nowhere();
  server.emplace("127.0.0.1:0", data.path());
  proxy.lead_to(server->address());

  const json result = result_in(report_of(ann));
  EXPECT_EQ(result["winners"], json({"ann"}));
  EXPECT_EQ(result["aborted"], false);
  for (Process* const process : {&ann, &bob, &watcher}) {
    EXPECT_EQ(result_in(report_of(*process)), result);
    EXPECT_THAT(process->errors(), HasSubstr("made anew"));
    EXPECT_THAT(process->errors(), HasSubstr("its result is not known"));
  }
}

}  // namespace
}  // namespace linefall::test
