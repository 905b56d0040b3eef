// linefall-server as a host meets it.

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <deque>
#include <nlohmann/json.hpp>
#include <sstream>

#include "tests/e2e/headless/programs.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/server_process.hpp"

namespace linefall::test {
namespace {

using testing::HasSubstr;

TEST(ServerProgram, IsHealthyUntilASignalStopsIt) {
  for (const int signal : {SIGTERM, SIGINT}) {
    ServerProcess server;
    Command check = server_command({"--check"});
    check.environment["LINEFALL_HTTP"] = server.http_address();
    EXPECT_EQ(run_to_end(check).status, 0);

    server.process().signal(signal);
    EXPECT_EQ(server.process().wait(), 0);
    EXPECT_EQ(server.process().output(), "");
    const Outcome after = run_to_end(check);
    EXPECT_EQ(after.status, 1);
    EXPECT_THAT(after.errors, HasSubstr("no answer from http://" + server.http_address()));
  }
}

TEST(ServerProgram, PutsAFlagBeforeAVariableBeforeTheFile) {
  const TempFolder folder;
  Command command = server_command({"--threads", "3"});
  command.environment = {
      {"LINEFALL_THREADS", "2"},
      {"LINEFALL_DATA_DIR", folder.path() / "from variable"},
      {"LINEFALL_CONFIG", folder.write("server.toml",
                                       "listen = '127.0.0.1:0'\nhttp = '127.0.0.1:0'\n"
                                       "threads = 1\ndata_dir = 'from file'\n")}};
  Process server(command);
  EXPECT_TRUE(server.says("listening for players on 127.0.0.1:")) << server.errors();
  EXPECT_TRUE(server.says("threads: 3"));
  EXPECT_TRUE(std::filesystem::exists(folder.path() / "from variable/server-key.pem"));
  EXPECT_FALSE(std::filesystem::exists(folder.path() / "from file"));
}

TEST(ServerProgram, OutlivesAShortageOfFileDescriptors) {
  ServerProcess server;
  const rlimit few{.rlim_cur = 32, .rlim_max = 32};
  ASSERT_EQ(prlimit(server.process().id(), RLIMIT_NOFILE, &few, nullptr), 0);
  {
    std::deque<RawClient> clients;
    while (clients.size() < few.rlim_cur) clients.emplace_back(server.address());
    ASSERT_TRUE(server.process().says("cannot accept a player: Too many open files"));
  }
  EXPECT_EQ(run_to_end(cli({"rooms", "--server", server.address()})).status, 0);
}

TEST(ServerProgram, FitsItsConnectionsToTheLimitOnFiles) {
  const TempFolder data;
  Process server({Words{"sh", "-c", R"(ulimit -Sn 100; ulimit -Hn 300; exec "$@")", "sh"} +
                  server_command({"--listen", "127.0.0.1:0", "--http", "127.0.0.1:0", "--threads",
                                  "1", "--data-dir", data.path()})
                      .words});
  EXPECT_TRUE(server.says("leaves room for 121 connections, not 10000")) << server.errors();
}

TEST(ServerProgram, GreetsWithItsMessageKeepsItsPasswordAndRemembersABan) {
  const TempFolder data;
  const auto admin_key = net::Credentials::generate();
  const auto pest_key = net::Credentials::generate();
  const Words flags{"--motd", "Be kind",  "--password",
                    "sesame", "--admins", admin_key.fingerprint()};
  std::optional<ServerProcess> server(std::in_place, "127.0.0.1:0", data.path(), flags);
  const auto refusal_of_pest = [&] {
    RawClient pest(server->address(), pest_key);
    pest.say_hello("pest");
    return pest.await(v1::ServerMessage::kError).error().code();
  };
  EXPECT_EQ(refusal_of_pest(), v1::ERROR_CODE_WRONG_SERVER_PASSWORD);

  RawClient admin(server->address(), admin_key);
  admin.say_hello("admin");
  EXPECT_EQ(admin.await(v1::ServerMessage::kWelcome).welcome().motd(), "Be kind");
  v1::ClientMessage order;
  order.mutable_admin_order()->mutable_expel()->set_who(pest_key.fingerprint());
  order.mutable_admin_order()->mutable_expel()->set_ban(true);
  admin.send(order);
  admin.await(v1::ServerMessage::kAdminReport);
  const std::string help = run_to_end(server_command(flags + Words{"--help"})).output;
  EXPECT_THAT(server->process().errors() + help, testing::Not(HasSubstr("sesame")));

  server.emplace("127.0.0.1:0", data.path(), flags);
  EXPECT_EQ(refusal_of_pest(), v1::ERROR_CODE_EXPELLED);
}

TEST(ServerProgram, LogsNothingButJsonEvenWhenItFails) {
  const TempFolder folder;
  const Outcome outcome = run_to_end(server_command(
      {"--listen", "127.0.0.1:0", "--log-format", "json", "--data-dir", folder.write("\"\n", "")}));
  EXPECT_EQ(outcome.status, 1);
  std::istringstream lines(outcome.errors);
  std::string level;
  for (std::string line; std::getline(lines, line);)
    level = nlohmann::json::parse(line).at("level");
  EXPECT_EQ(level, "error");
}

TEST(ServerProgram, ExitsWithTwoForBadSettings) {
  const TempFolder folder;
  const std::vector<std::pair<Words, std::string>> cases{
      {{"--colour"}, "--colour"},
      {{"--threads", "many"}, "--threads (or LINEFALL_THREADS): must be 1 to 256"},
      {{"--tls-key", "key.pem"}, "give both or neither"},
      {{"--listen", "127.0.0.1:99999"}, "--listen"},
      {{"--presets", folder.path()}, "typo.toml:1: unknown setting"},
      {{"--config", folder.path() / "missing.toml"}, "missing.toml"},
      {{"--config", folder.write("typo.toml", "thread = 2")}, "\"thread\": unknown key"}};
  for (const auto& [flags, complaint] : cases) {
    const Outcome outcome = run_to_end(server_command(flags));
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, HasSubstr(complaint));
  }
}

TEST(ServerProgram, ExitsWithOneIfAPortIsTakenOrItsFolderIsUnusable) {
  const ServerProcess first;
  const TempFolder folder;
  const std::string free_port = "127.0.0.1:0";
  const auto expect_failure = [](const std::string& listen, const std::string& http,
                                 const std::string& data, const std::string& named) {
    const Outcome outcome =
        run_to_end(server_command({"--listen", listen, "--http", http, "--data-dir", data}));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, testing::ContainsRegex("linefall-server: cannot .*" + named));
  };
  expect_failure(first.address(), free_port, folder.path(), first.address());
  expect_failure(free_port, first.http_address(), folder.path(), first.http_address());
  expect_failure(free_port, free_port, folder.write("file", ""), "server-key.pem");
}

}  // namespace
}  // namespace linefall::test
