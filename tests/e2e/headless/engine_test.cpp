// Engines as real processes, by themselves and behind `linefall-cli bot --engine`.

#include "tools/tbp/engine.hpp"

#include <gmock/gmock.h>
#include <sys/wait.h>

#include <csignal>
#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "tests/common/rules/drawn_game.hpp"
#include "tests/e2e/headless/fake_engine.hpp"
#include "tests/e2e/headless/programs.hpp"
#include "tests/support/server_process.hpp"
#include "tools/tbp/engine_thread.hpp"

namespace linefall::test {
namespace {

using std::chrono::milliseconds;
using tbp::Engine;
using tbp::EngineForfeit;
using tbp::EngineOptions;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

SearchRequest opening_request() {
  DrawnGame game({}, "TIOSZJL");
  game.play({});
  return {.board = game.board};
}

TEST(EngineProcess, NamesTheFaultThatItForfeitsFor) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"picky", "refused the rules (\"unsupported_rules\")"},
      {"deaf", "exited with status 0. It wrote \"Loading...\", which is not JSON."},
      {"dying", "exited with status 3"},
      {"endless", "a line of more than 1048576 bytes"},
      {"illegal", "no legal move (the first was T east at x 4, y 15, which floats)"}};
  for (const auto& [fault, complaint] : cases) {
    Engine engine({.command = fake_engine(fault), .reply_timeout = patience});
    EXPECT_THAT([&] { engine.search_move(opening_request()); },
                ThrowsMessage<EngineForfeit>(HasSubstr(complaint)));
  }
}

TEST(EngineProcess, ForfeitsIfItHangsWithOrWithoutOutput) {
  for (const char* fault : {"mute", "hanging", "babbling"}) {
    Engine engine({.command = fake_engine(fault), .reply_timeout = milliseconds{50}});
    EXPECT_THAT(
        [&] { engine.search_move(opening_request()); },
        ThrowsMessage<EngineForfeit>(HasSubstr("0.05 seconds (does it end each line and flush")));
  }
  EXPECT_EQ(waitpid(-1, nullptr, WNOHANG), -1) << "a child is left";
}

TEST(EngineProcess, IsNotBlockedByItsOwnOutput) {
  Engine engine({.command = fake_engine("noisy"), .reply_timeout = patience});
  EXPECT_EQ(engine.await_ready(), "Fake\uFFFD[2J 1");
  EXPECT_THAT(engine.search_move(opening_request()).actions,
              ElementsAre(Action::hold, Action::hard_drop));
}

TEST(EngineProcess, IsReadAndItsExitNoticedBetweenRequests) {
  const tbp::EngineThread engine({.command = fake_engine("pondering"), .reply_timeout = patience});
  EXPECT_TRUE(eventually([&] {
    try {
      engine.name();
      return false;
    } catch (const EngineForfeit& forfeit) {
      EXPECT_THAT(forfeit.what(), HasSubstr("exited with status 4"));
      return true;
    }
  }));
}

TEST(EngineLog, EndsAtItsLimit) {
  const TempFolder folder;
  tbp::EngineLog log((folder.path() / "log").string(), 25);
  for (const char* line : {"first", "second", "third"}) {
    log.write(7, tbp::EngineLog::Mark::output, line);
  }
  EXPECT_THAT(folder.read("log"), testing::EndsWith(" 7 < first\nThe log is full.\n"));
}

TEST(EngineProcess, NeedsACommandThatStarts) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {" ", "is empty"},
      {"'open", "open quote"},
      {"a | b", "needs a shell"},
      {"'./no such engine' -x", "\"./no such engine\" for the engine: No such file"}};
  for (const auto& [command, complaint] : cases) {
    EXPECT_THAT([&] { Engine({.command = command}); },
                ThrowsMessage<std::invalid_argument>(HasSubstr(complaint)));
  }
}

class EngineBot : public testing::Test {
 protected:
  Command bot(const Words& flags) {
    return cli(Words{"bot", "--server", server.address(), "--room", "hall", "--json"} + flags);
  }

  ServerProcess server{"127.0.0.1:0", {}, {"--drain-seconds", "0"}};
};

TEST_F(EngineBot, PlaysTheEnginesMovesLogsThemAndReportsItsFaults) {
  const TempFolder folder;
  const Outcome outcome = run_to_end(
      bot({"--engine", fake_engine("forgetful"), "--engine-log", (folder.path() / "log").string(),
           "--solo", "sprint", "--pps", "30", "--set", "gravity=0"}));
  EXPECT_THAT(folder.read("log"), HasSubstr(R"( < {"type":"ready"})"));
  EXPECT_THAT(outcome.errors, HasSubstr(R"(Does it follow "play")"));
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_THAT(outcome.errors, HasSubstr("The engine \"Fake\uFFFD[2J 1\" is ready."));
  const auto report = nlohmann::json::parse(outcome.output);
  EXPECT_GE(report.at("players").at(0).at("pieces"), 10);
}

TEST_F(EngineBot, LeavesTheMatchToItsOpponentWhenTheEngineDies) {
  Process rival(bot({"--name", "ann", "--pps", "0.5", "--set", "gravity=0"}));
  ASSERT_TRUE(rival.says("Waiting for an opponent"));
  const Outcome outcome = run_to_end(bot({"--engine", fake_engine("dying")}));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("The engine forfeits: it exited with status 3."));
  EXPECT_THAT(outcome.errors, HasSubstr("engine: out of\nengine:  \uFFFD[31mmemory\n"));
  EXPECT_EQ(rival.wait(), 0);
  EXPECT_THAT(rival.output(), HasSubstr("forfeit"));
}

TEST_F(EngineBot, RefusesAPit) {
  const Outcome outcome = run_to_end(bot({"--engine", fake_engine("sound"), "--solo", "pit"}));
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, HasSubstr("cannot play in a pit"));
}

#ifdef __linux__

// The two processes of a fake engine that thinks without end.
class BusyEngine {
 public:
  std::string command() const {
    return fake_engine("sound '" + (folder_.path() / "ids").string() + "'");
  }

  bool has_started() const { return folder_.read("ids").ends_with('\n'); }

  // A letter for each that has not ended. T is stopped.
  std::string states() const {
    std::string letters;
    std::istringstream ids(folder_.read("ids"));
    for (std::string id; ids >> id;) {
      std::string name;
      char state = 'Z';
      std::ifstream(std::filesystem::path("/proc") / id / "stat") >> id >> name >> state;
      if (state != 'Z') letters += state;
    }
    return letters;
  }

 private:
  TempFolder folder_;
};

TEST(EngineProcess, GetsItsCpuBudgetAndIsStoppedBetweenTurns) {
  const BusyEngine busy;
  Engine engine({.command = busy.command(),
                 .thinking_time = milliseconds{40},
                 .clock = EngineOptions::Clock::cpu,
                 .reply_timeout = patience});
  engine.search_move(opening_request());
  EXPECT_GE(engine.cpu_time(), milliseconds{39});
  EXPECT_TRUE(eventually([&] { return busy.states() == "TT"; })) << busy.states();
}

TEST(EngineProcess, IsNotWaitedForToSpendABudgetThatItDoesNotUse) {
  Engine engine({.command = fake_engine("sound"),
                 .thinking_time = std::chrono::hours{1},
                 .clock = EngineOptions::Clock::cpu,
                 .reply_timeout = patience});
  EXPECT_THAT(engine.search_move(opening_request()).actions,
              ElementsAre(Action::hold, Action::hard_drop));
}

TEST_F(EngineBot, LeavesNoProcessBehindHoweverItIsStopped) {
  for (const int signal : {SIGINT, SIGKILL}) {
    const BusyEngine busy;
    Process process(bot({"--engine", busy.command(), "--name", std::to_string(signal)}));
    ASSERT_TRUE(process.says("Joined room"));
    ASSERT_TRUE(eventually([&] { return busy.has_started(); }));
    ASSERT_EQ(busy.states().size(), 2U);
    process.signal(signal);
    process.wait();
    EXPECT_TRUE(eventually([&] { return busy.states().empty(); }));
  }
}

#endif

}  // namespace
}  // namespace linefall::test
