// A real player's process is killed in mid-match.

#include <gmock/gmock.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "client/core/session/requests.hpp"
#include "tests/e2e/headless/programs.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/server_process.hpp"

namespace linefall::test {
namespace {

TEST(AKilledPlayer, StartedAgainWithItsProfileFinishesTheMatchInItsOwnSeat) {
  const ServerProcess server;
  const TempFolder profiles;
  const auto player = [&](const std::string& name) {
    return cli({"bot", "--server", server.address(), "--room", "final", "--name", name, "--profile",
                (profiles.path() / name).string(), "--level", "1", "--set",
                "sudden_death_seconds=3", "--json"});
  };
  Process ann(player("ann"));
  ASSERT_TRUE(ann.says("Joined room"));
  RawClient watcher(server.address());
  watcher.say_hello("watcher");
  watcher.send(client::requests::join_room("final", v1::ROLE_SPECTATOR));
  Process bob(player("bob"));
  watcher.await(v1::ServerMessage::kFeed);

  ann.signal(SIGKILL);
  ann.wait();
  const Outcome again = run_to_end(player("ann"));
  ASSERT_EQ(again.status, 0) << again.errors;
  ASSERT_EQ(bob.wait(), 0) << bob.errors();
  const auto result = nlohmann::json::parse(again.output);
  EXPECT_EQ(result["match"], nlohmann::json::parse(bob.output())["match"]);
  EXPECT_EQ(result["ended_by"], "play");
  EXPECT_EQ(result["players"][0]["name"], "ann");
}

}  // namespace
}  // namespace linefall::test
