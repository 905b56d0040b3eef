// linefall-cli as a person or a script meets it.

#include <gmock/gmock.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "common/net/credentials.hpp"
#include "tests/e2e/headless/programs.hpp"
#include "tests/support/server_process.hpp"

namespace linefall::test {
namespace {

using testing::HasSubstr;

// Returns the address that it had.
std::string stop(ServerProcess& server) {
  server.process().signal(SIGTERM);
  EXPECT_EQ(server.process().wait(), 0);
  return server.address();
}

TEST(Programs, HaveHelpAndAVersion) {
  for (const std::string program : {"linefall-server", "linefall-cli"}) {
    const Outcome version = run_to_end({{built_program(program), "--version"}});
    EXPECT_EQ(version.status, 0);
    EXPECT_EQ(version.output, program + " " LINEFALL_VERSION "\n");
    const Outcome help = run_to_end({{built_program(program), "--help"}});
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.output, HasSubstr("Usage: " + program));
  }
}

TEST(CliProgram, ExitsWithTwoForWrongUsage) {
  const ServerProcess server;
  const Words bot{"bot", "--server", server.address(), "--room", "hall"};
  const std::vector<std::pair<Words, std::string>> cases{
      {{}, "Usage"},
      {{"dance"}, "dance"},
      {{"rooms"}, "--server"},
      {{"rooms", "--server", "127.0.0.1:x"}, "port must be"},
      {{"key", "--profile", ""}, "--profile"},
      {{"bot", "--server", server.address()}, "--room or --quick"},
      {bot + Words{"--quick"}, "--quick"},
      {bot + Words{"--format", "duel"}, "free-for-all, teams or royale"},
      {bot + Words{"--solo", "versus"}, "--solo must be one of sprint"},
      {bot + Words{"--bots", "3", "--seats", "3"}, "too few for 4 players"},
      {bot + Words{"--rules", "no such file.toml"}, "no such file.toml"},
      {bot + Words{"--keys-only"}, "--profile"},
      {bot + Words{"--allow-quick-play", "--rated"}, "--allow-quick-play"},
      {bot + Words{"--level", "6"}, "--level"},
      {bot + Words{"--pps", "0"}, "--pps must be 0.1 to 30"},
      {bot + Words{"--pps", "nan"}, "--pps must be 0.1 to 30"},
      {bot + Words{"--players", "1"}, "--players"},
      {bot + Words{"--matches", "0"}, "--matches"},
      {bot + Words{"--name", "a\x1b[2J"}, "--name must not hold control characters"},
      {bot + Words{"--trust-key", "abc"}, "--trust-key"},
      {bot + Words{"--set", "gravity"}, "KEY=VALUE"},
      {bot + Words{"--set", "gravty=1"}, "unknown setting \"gravty\""},
      {bot + Words{"--set", "previews=7"}, "previews must be 0 to 6"}};
  for (const auto& [words, complaint] : cases) {
    const Outcome outcome = run_to_end(cli(words));
    EXPECT_EQ(outcome.status, 2) << complaint;
    EXPECT_THAT(outcome.errors, HasSubstr(complaint));
    EXPECT_EQ(outcome.output, "");
  }
}

TEST(CliProgram, PassesOnAServersRefusal) {
  const ServerProcess server;
  const Outcome outcome =
      run_to_end(cli({"bot", "--server", server.address(), "--room", "hall", "--preset", "chess"}));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("chess"));
}

TEST(CliProgram, SaysWhenAServerGoesAwayAndWhenItIsUnreachable) {
  ServerProcess server;
  Process watcher(
      cli({"watch", "--server", server.address(), "--room", "hall", "--reconnect", "1"}));
  ASSERT_TRUE(watcher.says("Waiting for room"));
  server.process().signal(SIGKILL);
  server.process().wait();
  EXPECT_EQ(watcher.wait(), 1);
  EXPECT_THAT(watcher.errors(), HasSubstr("Lost the connection to " + server.address()));

  const Outcome rooms = run_to_end(cli({"rooms", "--server", server.address()}));
  EXPECT_EQ(rooms.status, 1);
  EXPECT_THAT(rooms.errors, HasSubstr("Cannot reach " + server.address()));
}

TEST(CliProgram, PrintsTheIdentityThatServersSee) {
  ServerProcess server;
  const TempFolder home;
  Command key = cli({"key"});
  key.environment = {{"HOME", home.path()}, {"XDG_CONFIG_HOME", std::nullopt}};
  const std::string identity = run_to_end(key).output;
  ASSERT_THAT(identity, testing::MatchesRegex("[0-9a-f]{64}\n"));
  key.environment = {{"HOME", std::nullopt}, {"XDG_CONFIG_HOME", home.path() / ".config"}};
  EXPECT_EQ(run_to_end(key).output, identity);

  run_to_end(
      cli({"rooms", "--server", server.address(), "--profile", home.path() / ".config/linefall"}));
  EXPECT_TRUE(server.process().says("connected as " + identity));
}

TEST(CliProgram, RefusesAChangedKeyUntilToldToTrustIt) {
  const TempFolder profile;
  ServerProcess first;
  const Words rooms{"rooms", "--server", first.address(), "--profile", profile.path()};
  EXPECT_EQ(run_to_end(cli(rooms)).status, 0);
  ServerProcess second(stop(first));

  const Outcome refused = run_to_end(cli(rooms));
  EXPECT_EQ(refused.status, 1);
  ASSERT_THAT(refused.errors, HasSubstr("has changed"));
  const std::string new_key = refused.errors.substr(refused.errors.rfind(' ') + 1, 64);
  EXPECT_TRUE(second.process().says("the server's key is " + new_key));
  EXPECT_EQ(run_to_end(cli(rooms + Words{"--trust-key", new_key})).status, 0);
  EXPECT_EQ(run_to_end(cli(rooms)).status, 0);
}

TEST(CliProgram, AcceptsAChangedKeyThatTheSystemTrustsForThatName) {
  const TempFolder profile;
  ServerProcess first;
  const std::string port = first.address().substr(first.address().find(':'));
  Command rooms = cli({"rooms", "--server", "localhost" + port, "--profile", profile.path()});
  EXPECT_EQ(run_to_end(rooms).status, 0);
  const std::string address = stop(first);

  const auto status_with_certificate_for = [&](const std::string& name) {
    const TempFolder data;
    const std::string pem = net::Credentials::generate(name).to_pem();
    data.write("server-key.pem", "linefall key, format 1\n" + pem);
    Process server(
        server_command({"--listen", address, "--http", "127.0.0.1:0", "--data-dir", data.path()}));
    EXPECT_TRUE(server.says("listening for HTTP"));
    rooms.environment["SSL_CERT_FILE"] = data.write("authority.pem", pem);
    return run_to_end(rooms).status;
  };
  EXPECT_EQ(status_with_certificate_for("elsewhere.example"), 1);
  EXPECT_EQ(status_with_certificate_for("localhost"), 0);
}

TEST(CliProgram, RefusesAnEndlessLineOfInput) {
  const ServerProcess server;
  for (const Words& words : {Words{"scenario"}, Words{"attack"},
                             Words{"host", "--server", server.address(), "--room", "hall"}}) {
    const Outcome outcome =
        run_to_end({Words{"sh", "-c", R"(exec "$0" "$@" </dev/zero)"} + cli(words).words});
    EXPECT_EQ(outcome.status, 1) << words.front();
    EXPECT_THAT(outcome.errors, HasSubstr("longer than"));
  }
}

TEST(CliProgram, SaysThatARatedRoomIsPublicAndThatChangedRulesAreNotRated) {
  const ServerProcess server;
  Command host = cli({"host", "--server", server.address(), "--room", "hall", "--rated"});
  host.input = "set previews=0\npreset league\nrated on\n";
  const Outcome outcome = run_to_end(host);
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.errors,
              testing::ContainsRegex("public records.*not rated[^\n]*previews=0.*public records"));

  Process bot(cli({"bot", "--server", server.address(), "--room", "den", "--rated", "--set",
                   "attack_multiplier=10"}));
  EXPECT_TRUE(bot.says("not rated"));
  EXPECT_TRUE(bot.says("Waiting for an opponent"));
}

TEST(CliProgram, TellsAGuestHowToGetIntoARoomForKeysOnly) {
  const ServerProcess server;
  const TempFolder profile;
  const Words there{"--server", server.address(), "--room", "hall"};
  Process bot(cli(Words{"bot", "--keys-only", "--profile", profile.path()} + there));
  ASSERT_TRUE(bot.says("Joined"));
  const Outcome guest = run_to_end(cli(Words{"watch"} + there));
  EXPECT_EQ(guest.status, 1);
  EXPECT_THAT(guest.errors, HasSubstr("Add --profile DIR"));
}

TEST(CliProgram, ABotThatIsKilledAndStartedAgainPlaysOnInItsSeat) {
  const ServerProcess server;
  const TempFolder profile;
  // Nothing falls or attacks, so the round lasts until somebody leaves.
  const Words bot{"bot",   "--server",  server.address(), "--room",
                  "hall",  "--json",    "--pps",          "1",
                  "--set", "gravity=0", "gravity_ramp=0", "attack_multiplier=0"};
  const Command ann = cli(bot + Words{"--name", "ann", "--profile", profile.path()});
  Process first_run(ann);
  ASSERT_TRUE(first_run.says("Joined"));
  Process bob(cli(bot + Words{"--name", "bob"}));
  Process watcher(cli({"watch", "--server", server.address(), "--room", "hall"}));
  ASSERT_TRUE(watcher.says("lines 0"));

  first_run.signal(SIGKILL);
  ASSERT_TRUE(bob.says("Disconnected: ann, who has"));
  Process second_run(ann);
  ASSERT_TRUE(bob.says("Back in play: ann."));
  bob.signal(SIGTERM);
  ASSERT_EQ(second_run.wait(), 0);
  const auto match = nlohmann::json::parse(second_run.output());
  EXPECT_EQ(match.at("winners"), nlohmann::json::array({"ann"}));
  EXPECT_EQ(match.at("ended_by"), "forfeit");
  EXPECT_EQ(match.at("players").at(0).at("wins"), 0);
  EXPECT_EQ(match.at("round_results").size(), 1U);
}

TEST(CliProgram, RunsScenariosAndAttacks) {
  Command scenario = cli({"scenario"});
  scenario.input = R"({"id":"a","board":["JJJ....LLL"],"queue":"IT","ticks":30,)"
                   R"("script":[{"tick":1,"actions":["hard_drop"]}]})"
                   "\n";
  const Outcome cleared = run_to_end(scenario);
  EXPECT_EQ(cleared.status, 0);
  EXPECT_EQ(nlohmann::json::parse(cleared.output).at("board"), nlohmann::json::array());
  scenario.input += "not JSON\n";
  EXPECT_EQ(run_to_end(scenario).status, 1);

  Command attack = cli({"attack"});
  attack.input = R"({"id":"b","locks":[{"lines":2,"spin":"full"}]})";
  EXPECT_EQ(nlohmann::json::parse(run_to_end(attack).output).at("packets").dump(), "[[4]]");
}

}  // namespace
}  // namespace linefall::test
