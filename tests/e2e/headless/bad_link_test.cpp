// Real processes finishing matches behind a proxy that delays and cuts their connections.

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "client/core/session/requests.hpp"
#include "tests/e2e/headless/programs.hpp"
#include "tests/support/delaying_proxy.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/server_process.hpp"

namespace linefall::test {
namespace {

namespace requests = client::requests;

using namespace std::chrono_literals;
using nlohmann::json;
using testing::HasSubstr;

// Each joins once the one before is in, so that ann makes the room and the watcher misses nothing.
struct WatchedDuel {
  WatchedDuel(const Command& anns, const Command& watchers, const Command& bobs)
      : ann(anns), watcher(once_joined(ann, watchers)), bob(once_joined(watcher, bobs)) {}

  static Command once_joined(Process& earlier, const Command& next) {
    if (!earlier.says("Joined room")) throw std::runtime_error(earlier.errors());
    return next;
  }

  Process ann;
  Process watcher;
  Process bob;
};

// The server's pieces are random, and one lucky clear can win it for the weaker bot.
void expect_decided_by_play(const json& result) {
  EXPECT_EQ(result["aborted"], false);
  EXPECT_EQ(result["winners"].size(), 1U);
  for (const json& player : result["players"]) {
    EXPECT_NE(player["ended"], "forfeit");
    EXPECT_GT(player["pieces"], 0);
  }
}

class BadLink : public testing::Test {
 protected:
  Command behind(const DelayingProxy& proxy, const std::string& command, const std::string& name,
                 const Words& flags = {}) const {
    return cli(Words{command, "--server", proxy.address(), "--room", "hall", "--password", password,
                     "--name", name, "--json"} +
               flags);
  }

  void await_play() {
    RawClient onlooker(server->address());
    onlooker.say_hello("onlooker");
    onlooker.send(requests::join_room("hall", v1::ROLE_SPECTATOR, password));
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

TEST_F(BadLink, BothAgreeOnTheResultAtARoundTripOf300Ms) {
  const DelayingProxy proxy(server->address(), 300ms);
  Process ann(behind(proxy, "bot", "ann", strong));
  ASSERT_TRUE(ann.says("Joined room"));
  Process bob(behind(proxy, "bot", "bob", weak));
  const json anns = report_of(ann);
  const json bobs = report_of(bob);
  EXPECT_EQ(result_in(anns), result_in(bobs));
  EXPECT_GT(bobs["players"][1]["received"], 0);
}

TEST_F(BadLink, AllAgreeOnTheResultAfterAResetAndASilentCutInMidRound) {
  DelayingProxy resetting(server->address(), 40ms);
  DelayingProxy silent(server->address(), 40ms);
  auto [ann, watcher, bob] =
      WatchedDuel(behind(resetting, "bot", "ann", strong), behind(resetting, "watch", "eve"),
                  behind(silent, "bot", "bob", weak));
  await_play();
  silent.fall_silent();
  resetting.reset();

  const json result = result_in(report_of(ann));
  expect_decided_by_play(result);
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
  auto [ann, watcher, bob] = WatchedDuel(
      behind(sound, "bot", "ann", {"--nodes", "1", "--pps", "8", "--set", "piece_ticks=30"}),
      behind(broken, "watch", "eve"), behind(broken, "bot", "bob", {"--nodes", "1", "--pps", "8"}));
  await_play();
  broken.refuse_connections();
  broken.reset();
  const json result = result_in(report_of(ann));
  ASSERT_TRUE(server->process().says(" saved\n"));
  broken.forward_to(server->address());

  EXPECT_EQ(result_in(report_of(bob)), result);
  EXPECT_EQ(result_in(report_of(watcher)), result);
}

TEST_F(BadLink, AfterARestartTheRoomIsMadeAgainAndItsMatchPlayedAnew) {
  DelayingProxy proxy(server->address());
  auto [ann, watcher, bob] =
      WatchedDuel(behind(proxy, "bot", "ann", strong), behind(proxy, "watch", "eve"),
                  behind(proxy, "bot", "bob", weak));
  await_play();
  proxy.refuse_connections();
  server.emplace("127.0.0.1:0", data.path());
  proxy.forward_to(server->address());

  const json result = result_in(report_of(ann));
  expect_decided_by_play(result);
  for (Process* const process : {&ann, &bob, &watcher}) {
    EXPECT_EQ(result_in(report_of(*process)), result);
    EXPECT_THAT(process->errors(), HasSubstr("made anew"));
    EXPECT_THAT(process->errors(), HasSubstr("its result is not known"));
  }
}

}  // namespace
}  // namespace linefall::test
