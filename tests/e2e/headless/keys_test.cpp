// `linefall-cli keys`, against a real server.

#include <gmock/gmock.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "tests/e2e/headless/programs.hpp"
#include "tests/support/server_process.hpp"

namespace linefall::test {
namespace {

TEST(KeysProgram, LinksListsAndRevokesAcrossARestart) {
  using testing::HasSubstr;
  const TempFolder data;
  const TempFolder desktop;
  const TempFolder laptop;
  std::optional<ServerProcess> server(std::in_place, "127.0.0.1:0", data.path());
  const auto on_server = [&](const TempFolder& profile, const Words& words) {
    return cli(words + Words{"--server", server->address(), "--profile", profile.path().string()});
  };
  const auto keys = [&](const TempFolder& profile, const Words& words) {
    return run_to_end(on_server(profile, Words{"keys"} + words));
  };
  const auto json_of = [&](const TempFolder& profile, const Words& words) {
    return nlohmann::json::parse(keys(profile, words + Words{"--json"}).output);
  };

  const std::string player = json_of(desktop, {"list"})["identity"];
  const std::string code = json_of(desktop, {"code"})["code"];
  EXPECT_EQ(keys(laptop, {"link", "BBBBB-BBBBB"}).status, 1);
  EXPECT_EQ(keys(laptop, {"link", code, "--label", "\xff"}).status, 2);
  const auto linked = json_of(laptop, {"link", code, "--label", "Zoë's laptop"});
  EXPECT_EQ(linked["identity"], player);
  EXPECT_EQ(linked["keys"][0]["label"], "linefall-cli");
  EXPECT_EQ(linked["keys"][1]["current"], true);

  server->process().signal(SIGTERM);
  ASSERT_EQ(server->process().wait(), 0);
  server.emplace("127.0.0.1:0", data.path());
  EXPECT_THAT(keys(laptop, {"list"}).output, HasSubstr("Zoë's laptop"));
  const std::string laptops_key = linked["keys"][1]["fingerprint"];
  EXPECT_TRUE(server->process().says("is " + player + ", by the key " + laptops_key));

  Process playing(on_server(desktop, {"bot", "--room", "den"}));
  ASSERT_TRUE(playing.says("Joined"));
  EXPECT_THAT(keys(laptop, {"revoke", laptops_key}).errors, HasSubstr("cannot revoke itself"));
  EXPECT_EQ(json_of(laptop, {"revoke", player})["keys"].size(), 1);
  EXPECT_TRUE(playing.says("has revoked this one"));
  EXPECT_EQ(playing.wait(), 1);
  EXPECT_NE(json_of(desktop, {"list"})["identity"], player);
  EXPECT_EQ(run_to_end(cli({"keys", "list", "--server", server->address()})).status, 2);
}

}  // namespace
}  // namespace linefall::test
