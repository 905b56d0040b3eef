// A real program, run by a test as a child process.
#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tests/support/temp_folder.hpp"
#include "tests/support/wait.hpp"

namespace linefall::windows {
class Job;
}

namespace linefall::test {

// The path of one of the project's programs, such as "linefall-cli".
std::string built_program(const std::string& name);

struct Command {
  std::vector<std::string> words;  // The program, by path or on the PATH, and its arguments.
  // Changes to the test's own environment, from which LINEFALL_* is left out. Nothing unsets.
  std::map<std::string, std::optional<std::string>> environment;
  std::string input;
};

// Entries of NAME=VALUE, from those that the test has.
std::vector<std::string> environment_for(const Command& command, char** inherited);

class Process {
 public:
  // Throws std::system_error if it cannot start.
  explicit Process(const Command& command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  // Kills it if it still runs.
  ~Process();

  // All that it has written so far, to standard output and to standard error.
  std::string output() const { return streams_.read("output"); }
  std::string errors() const { return streams_.read("errors"); }
  // Waits for `text` on either. False if the process ends, or time runs out, without it.
  bool says(std::string_view text);

  int id() const { return id_; }
  bool is_running();
  void suspend();
  // As Ctrl+C does.
  void interrupt();
  // Not on Windows.
  void signal(int number);
  // The exit status, or 128 plus the signal that ended it. Throws if time runs out.
  int wait(std::chrono::milliseconds limit = patience);

 private:
  TempFolder streams_;  // Files and not pipes, so that a child never waits for its test.
  int id_ = 0;
  std::optional<int> status_;
  std::shared_ptr<windows::Job> job_;  // Only on Windows.
};

struct Outcome {
  int status = 0;
  std::string output;
  std::string errors;
};

Outcome run_to_end(const Command& command);

}  // namespace linefall::test
