// Reloads the real server's configuration, and checks one with --check-config.

#include <gmock/gmock.h>
#include <sys/stat.h>

#include <csignal>
#include <fstream>
#include <map>

#include "client/core/session/requests.hpp"
#include "tests/e2e/headless/programs.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/server_process.hpp"

namespace linefall::test {
namespace {

class Reloading : public testing::Test {
 protected:
  Reloading() { std::filesystem::create_directory(data.path() / "presets"); }

  void start(const std::string& settings, const Words& flags = {}) {
    server.emplace("127.0.0.1:0", data.path(),
                   Words{"--lan-port", "0", "--config", configure(settings)} + flags);
  }

  std::string configure(const std::string& settings) const {
    return data.write("linefall.toml", settings);
  }

  std::string admins() const { return "admins = ['" + key.fingerprint() + "']\n"; }

  v1::ServerMessage answer_to_hello(const std::string& password, v1::ServerMessage::BodyCase kind) {
    RawClient guest(server->address());
    guest.send(client::requests::hello("guest", password));
    return guest.await(kind);
  }

  v1::Welcome welcome_for(const std::string& password) {
    return answer_to_hello(password, v1::ServerMessage::kWelcome).welcome();
  }

  v1::ErrorCode refusal_for(const std::string& password) {
    return answer_to_hello(password, v1::ServerMessage::kError).error().code();
  }

  v1::ServerMessage order_reload(v1::ServerMessage::BodyCase kind) {
    RawClient admin(server->address(), key);
    admin.say_hello("ann");
    v1::ClientMessage order;
    order.mutable_admin_order()->mutable_reload();
    admin.send(order);
    return admin.await(kind);
  }

  static Command command_with(const Words& flags) {
    return server_command(
        Words{"--listen", "127.0.0.1:0", "--http", "127.0.0.1:0", "--lan-port", "0"} + flags);
  }

  TempFolder data;
  net::Credentials key = net::Credentials::generate();
  std::optional<ServerProcess> server;
};

TEST_F(Reloading, AtSighupTakesEverythingNewAndDropsNobody) {
  data.write("secret", "old\n");
  start("password_file = 'secret'\nmotd = 'Before'");
  RawClient stayer(server->address());
  stayer.send(client::requests::hello("stayer", "old"));
  const int presets = stayer.await(v1::ServerMessage::kWelcome).welcome().presets_size();

  data.write("secret", "new\n");
  data.write("presets/blitz.toml", "gravity = 20");
  configure("password_file = 'secret'\nmotd = 'After'\nrated_presets = ['blitz']\nmax_bots = 1");
  server->process().signal(SIGHUP);
  ASSERT_TRUE(server->process().says("reloaded"));
  EXPECT_TRUE(server->process().says("need a restart: max_bots\n"));
  EXPECT_EQ(refusal_for("old"), v1::ERROR_CODE_WRONG_SERVER_PASSWORD);
  const v1::Welcome welcome = welcome_for("new");
  EXPECT_EQ(welcome.motd(), "After");
  EXPECT_EQ(welcome.presets_size(), presets + 1);
  EXPECT_THAT(welcome.rated_presets(), testing::ElementsAre("blitz"));

  stayer.send(client::requests::create_room("den", {}));
  EXPECT_TRUE(stayer.await(v1::ServerMessage::kJoined).has_joined());
}

TEST_F(Reloading, AtAnAdminsOrderReportsWhatNeedsARestartAndKeepsTheFlags) {
  start(admins(), {"--motd", "From the flag"});
  configure(admins() + "motd = 'From the file'\nthreads = 7\nidle_seconds = 99");
  EXPECT_THAT(order_reload(v1::ServerMessage::kAdminReport).admin_report().needs_restart(),
              testing::ElementsAre("idle_seconds"));
  EXPECT_EQ(welcome_for("").motd(), "From the flag");

  configure("");
  data.write("bans.txt", "linefall bans, format 1\nguests@127.0.0.1\n");
  EXPECT_THAT(order_reload(v1::ServerMessage::kAdminReport).admin_report().needs_restart(),
              testing::IsEmpty());
  EXPECT_EQ(refusal_for(""), v1::ERROR_CODE_EXPELLED);
  EXPECT_EQ(order_reload(v1::ServerMessage::kError).error().code(), v1::ERROR_CODE_NOT_ADMIN);
}

TEST_F(Reloading, ChangesNothingIfAnyFileIsBrokenAndCheckConfigAgrees) {
  start(admins() + "motd = 'Before'");
  const std::map<std::string, std::string> sound{
      {"linefall.toml", admins() + "motd = 'After'\npassword_file = 'secret'"},
      {"secret", "new"},
      {"presets/blitz.toml", ""},
      {"bans.txt", "linefall bans, format 1\n127.0.0.1\n"},
      {"server-key.pem", data.read("server-key.pem")}};
  const Command check =
      command_with({"--check-config", "--config", configure(""), "--data-dir", data.path()});
  for (const auto& [name, text] : sound) data.write(name, text);
  EXPECT_EQ(run_to_end(check).status, 0);

  for (const auto& [name, text] : sound) {
    data.write(name, "not\nright");
    EXPECT_THAT(order_reload(v1::ServerMessage::kError).error().message(),
                testing::HasSubstr(name));
    EXPECT_EQ(welcome_for("").motd(), "Before") << name;
    const Outcome checked = run_to_end(check);
    EXPECT_EQ(checked.status, 2);
    EXPECT_THAT(checked.errors, testing::HasSubstr(name));
    data.write(name, text);
  }
  std::filesystem::remove(data.path() / "server-key.pem");
  EXPECT_THAT(order_reload(v1::ServerMessage::kError).error().message(),
              testing::HasSubstr("server-key.pem is gone"));
}

TEST_F(Reloading, CheckConfigMakesNothingAndNeedsNoPort) {
  start("");
  const TempFolder empty;
  const Outcome outcome = run_to_end(
      server_command({"--check-config", "--keys-only", "--listen", server->address(), "--http",
                      server->http_address(), "--data-dir", empty.path() / "data"}));
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_TRUE(std::filesystem::is_empty(empty.path()));
}

TEST_F(Reloading, ADamagedKeyOfItsOwnStopsAStartWithTwo) {
  data.write("server-key.pem", "linefall key, format 1\n");
  EXPECT_EQ(run_to_end(command_with({"--data-dir", data.path()})).status, 2);
}

TEST_F(Reloading, OutlivesSighupsFromItsFirstLineToItsLast) {
  Process process(command_with({"--data-dir", data.path()}));
  ASSERT_TRUE(process.says("data folder"));
  process.signal(SIGHUP);
  ASSERT_TRUE(process.says("reloaded"));
  process.signal(SIGTERM);
  eventually([&] {
    process.signal(SIGHUP);
    return !process.is_running();
  });
  EXPECT_EQ(process.wait(), 0);
}

TEST_F(Reloading, GoesOnWhenNobodyReadsTheLog) {
  const std::string pipe = data.path() / "log";
  ASSERT_EQ(mkfifo(pipe.c_str(), S_IRWXU), 0);
  Process process({Words{"sh", "-c", R"(exec "$@" 2> "$0")", pipe} +
                   command_with({"--data-dir", data.path(), "--config", configure("")}).words});
  std::string line;
  for (std::ifstream log(pipe); std::getline(log, line);) {
    if (line.find("listening for players") != std::string::npos) break;
  }
  const std::string address = line.substr(line.rfind(' ') + 1);
  configure("motd = 'Still here'");
  process.signal(SIGHUP);
  EXPECT_TRUE(eventually([&] {
    RawClient guest(address);
    guest.say_hello("guest");
    return guest.await(v1::ServerMessage::kWelcome).welcome().motd() == "Still here";
  }));
  process.signal(SIGTERM);
  EXPECT_EQ(process.wait(), 0);
}

}  // namespace
}  // namespace linefall::test
