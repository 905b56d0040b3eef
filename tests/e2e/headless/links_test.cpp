// The headless client, given the links that its host prints.

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/e2e/headless/programs.hpp"
#include "tests/support/server_process.hpp"

namespace linefall::test {
namespace {

TEST(ALink, SeatsAPlayerInALockedRoomUntilItIsRevoked) {
  const ServerProcess server;
  Command hosting = cli({"host", "--server", "linefall://" + server.address() + "/r/a%2Fb",
                         "--password", "sesame", "--json"});
  hosting.input = "invite\ninvite revoke\nwait ann\nwait nobody\n";
  Process host(hosting);
  ASSERT_TRUE(eventually([&] { return std::ranges::count(host.output(), '\n') == 2; }))
      << host.errors();
  const std::string lines = host.output();
  const std::string revoked = nlohmann::json::parse(lines.substr(0, lines.find('\n')))["play"];
  const auto links = nlohmann::json::parse(lines.substr(lines.find('\n')));
  const std::string to_play = links["play"];
  EXPECT_THAT(to_play, testing::StartsWith("https://" + server.address() + "/r/a%2Fb?invite="));

  const Outcome refused = run_to_end(cli({"bot", "--server", revoked}));
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.errors, testing::HasSubstr("ask for a new one"));
  EXPECT_EQ(run_to_end(cli({"bot", "--server", links["watch"]})).status, 2);
  EXPECT_THAT(run_to_end(cli({"rooms", "--server", to_play})).output, testing::HasSubstr("a/b"));

  const Process ann(cli({"bot", "--server", to_play + "&name=ann"}));
  const Process watcher(cli({"watch", "--server", links["overlay"]}));
  EXPECT_TRUE(host.says("ann")) << host.errors();
  EXPECT_TRUE(host.says("watcher")) << host.errors();
}

}  // namespace
}  // namespace linefall::test
