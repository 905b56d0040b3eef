// The real programs, and engines' processes, in what differs on Windows.

#include <gmock/gmock.h>

#include "tests/support/server_process.hpp"
#include "tools/tbp/child_process.hpp"
#include "tools/tbp/engine_faults.hpp"

namespace linefall {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::Not;

const std::string cli = test::built_program("linefall-cli");

std::vector<std::string> all_output_of(tbp::ChildProcess& child) {
  std::vector<std::string> lines;
  EXPECT_TRUE(test::eventually([&] {
    std::ranges::move(child.receive(10ms), std::back_inserter(lines));
    return child.has_closed_output();
  }));
  return lines;
}

TEST(WindowsPrograms, TakeJapaneseInVariablesAndArgumentsAndWriteBareLineFeeds) {
  const test::TempFolder folder;
  const std::filesystem::path home = folder.path() / "𠮷田 太郎";
  const test::Outcome first = test::run_to_end({{cli, "key"}, {{"APPDATA", home.string()}}});
  EXPECT_EQ(first.status, 0) << first.errors;
  EXPECT_THAT(first.output, Not(HasSubstr("\r")));
  EXPECT_TRUE(exists(folder.path() / L"𠮷田 太郎" / "Linefall" / "player-key.pem"));
  EXPECT_EQ(test::run_to_end({{cli, "key", "--profile", (home / "Linefall").string()}}).output,
            first.output);
}

TEST(WindowsPrograms, AServerKeepsItsPortToItselfAndStopsCleanlyAtCtrlC) {
  const test::TempFolder folder;
  test::ServerProcess server("127.0.0.1:0", folder.path() / "記録 data");
  EXPECT_TRUE(exists(folder.path() / L"記録 data" / "records.sqlite"));
  EXPECT_THAT([&] { test::ServerProcess second(server.address()); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("already in use")));

  server.process().interrupt();
  EXPECT_EQ(server.process().wait(), 0);
  EXPECT_THAT(server.process().errors(), testing::EndsWith("info stopped\n"));
}

TEST(WindowsEngineProcess, GetsItsQuotedArgumentsAndTellsHowItEnded) {
  tbp::ChildProcess child('"' + cli + R"(" replay verify "/no such 試合.lfr")");
  EXPECT_THAT(all_output_of(child), testing::IsEmpty());
  EXPECT_EQ(child.exit_description(), "exited with status 1");
  EXPECT_THAT(child.stderr_tail(), testing::Contains(HasSubstr("/no such 試合.lfr")));
}

TEST(WindowsEngineProcess, AnswersOnlyWhileItIsNotSuspendedAndEndsWhenKilled) {
  tbp::ChildProcess child('"' + cli + "\" attack");
  child.send("{}");
  ASSERT_TRUE(test::eventually([&] { return !child.receive(10ms).empty(); }));
  child.group().suspend();
  child.group().suspend();
  child.send("{}");
  EXPECT_THAT(child.receive(100ms), testing::IsEmpty());
  child.group().resume();
  EXPECT_TRUE(test::eventually([&] { return !child.receive(10ms).empty(); }));

  child.group().kill();
  EXPECT_THAT(all_output_of(child), testing::IsEmpty());
}

TEST(WindowsEngineProcess, ForfeitsIfItDoesNotRead) {
  tbp::ChildProcess child('"' + cli + "\" attack");
  child.group().suspend();
  const auto flood = [&] {
    for (int count = 0; count < 40; ++count) child.send(std::string(50'000, 'x'));
  };
  EXPECT_THROW(flood(), tbp::EngineForfeit);
}

TEST(WindowsEngineProcess, ThatIsMissingIsNamed) {
  EXPECT_THAT([] { tbp::ChildProcess child("no-such-engine --fast"); },
              testing::ThrowsMessage<std::invalid_argument>(HasSubstr("no-such-engine")));
}

}  // namespace
}  // namespace linefall
