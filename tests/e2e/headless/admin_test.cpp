// `linefall-cli admin`, against a real server.

#include <gmock/gmock.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "tests/e2e/headless/programs.hpp"
#include "tests/support/server_process.hpp"

namespace linefall::test {
namespace {

TEST(AdminProgram, ListsAnnouncesBansAcrossARestartAndClosesARoom) {
  using testing::HasSubstr;
  const TempFolder data;
  const TempFolder boss;
  const TempFolder eve;
  const std::string key =
      run_to_end(cli({"key", "--profile", boss.path().string()})).output.substr(0, 64);
  const Words flags{"--admins", key};
  std::optional<ServerProcess> server(std::in_place, "127.0.0.1:0", data.path(), flags);
  const auto on_server = [&](const Words& words, const TempFolder& profile) {
    return cli(words + Words{"--server", server->address(), "--profile", profile.path().string()});
  };
  const auto admin = [&](const Words& order) {
    return run_to_end(on_server(Words{"admin"} + order, boss));
  };
  const Words eve_plays{"bot", "--room", "den", "--name", "Eve"};

  Process first_visit(on_server(eve_plays, eve));
  ASSERT_TRUE(first_visit.says("Joined"));
  const auto listed = nlohmann::json::parse(admin({"list", "--json"}).output)["people"][0];
  EXPECT_EQ(listed["room"], "den");
  EXPECT_THAT(admin({"list"}).output, HasSubstr(listed["identity"].get<std::string>()));
  EXPECT_EQ(admin({"announce", "Last game"}).status, 0);
  EXPECT_TRUE(first_visit.says("[server] Announcement: Last game"));

  const Outcome refused = run_to_end(on_server({"admin", "close", "den"}, eve));
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.errors, HasSubstr("does not name your key"));
  EXPECT_EQ(admin({"ban", "eve", "--reason", "spam"}).status, 0);
  EXPECT_EQ(first_visit.wait(), 1);

  server->process().signal(SIGTERM);
  ASSERT_EQ(server->process().wait(), 0);
  server.emplace("127.0.0.1:0", data.path(), flags);
  EXPECT_THAT(run_to_end(on_server(eve_plays, eve)).errors,
              HasSubstr("banned from this server: spam"));
  EXPECT_EQ(admin({"unban", listed["identity"]}).status, 0);

  Process second_visit(on_server(eve_plays, eve));
  ASSERT_TRUE(second_visit.says("Joined"));
  EXPECT_EQ(admin({"close", "den"}).status, 0);
  EXPECT_EQ(second_visit.wait(), 1);
  EXPECT_EQ(admin({"kick"}).status, 2);

  EXPECT_THAT(admin({"ban", "2001:DB8:0:0::7"}).output, HasSubstr("2001:db8::/64"));
  EXPECT_EQ(admin({"unban", "2001:db8:0:0::/64"}).status, 0);
  EXPECT_EQ(admin({"ban", "203.0.113.999"}).status, 1);
}

TEST(AdminProgram, ReloadsAndPinsAndFailsWhenEitherIsRefused) {
  using testing::HasSubstr;
  const TempFolder boss;
  const Words profile{"--profile", boss.path().string()};
  const std::string key = run_to_end(cli(Words{"key"} + profile)).output.substr(0, 64);
  const std::string config = boss.write("linefall.toml", "");
  const ServerProcess server("127.0.0.1:0", {}, {"--admins", key, "--config", config});
  const Words there = Words{"--server", server.address()} + profile;
  const auto admin = [&](const Words& order) {
    return run_to_end(cli(Words{"admin"} + order + there));
  };

  boss.write("linefall.toml", "motd = \"Hello\"\nmax_bots = 3\n");
  EXPECT_THAT(admin({"reload"}).output,
              testing::StartsWith("Reloaded.\nNeeds a restart: max_bots"));
  boss.write("linefall.toml", "motd = \n");
  const Outcome broken = admin({"reload"});
  EXPECT_EQ(broken.status, 1);
  EXPECT_THAT(broken.errors, HasSubstr("linefall.toml"));

  const Outcome game =
      run_to_end(cli(Words{"bot", "--room", "den", "--solo", "sprint", "--level", "5", "--pps",
                           "30", "--set", "flash_ticks=0", "--json"} +
                     there));
  EXPECT_THAT(game.errors, HasSubstr("[server] Message of the day: Hello"));
  const std::string match = nlohmann::json::parse(game.output).at("match");
  EXPECT_TRUE(
      eventually([&] { return admin({"pin", match}).output == "The replay is pinned.\n"; }));
  EXPECT_EQ(admin({"unpin", match}).output, "The replay is unpinned.\n");
  EXPECT_EQ(admin({"pin", "0123456789abcdef"}).status, 1);
  EXPECT_EQ(admin({"pin"}).status, 2);
}

TEST(AdminProgram, GetsIntoAFullServer) {
  const TempFolder boss;
  const Words profile{"--profile", boss.path().string()};
  const std::string key = run_to_end(cli(Words{"key"} + profile)).output.substr(0, 64);
  const ServerProcess server("127.0.0.1:0", {}, {"--admins", key, "--max-connections", "1"});
  const Words there{"--server", server.address()};
  Process bot(cli(Words{"bot", "--room", "den"} + there));
  ASSERT_TRUE(bot.says("Joined"));
  EXPECT_THAT(run_to_end(cli(Words{"rooms"} + there)).errors, testing::HasSubstr("is full"));
  EXPECT_EQ(run_to_end(cli(Words{"admin", "kick", "bot"} + there + profile)).status, 0);
}

}  // namespace
}  // namespace linefall::test
