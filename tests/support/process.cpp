#include "tests/support/process.hpp"

#include <stdexcept>

namespace linefall::test {

std::vector<std::string> environment_for(const Command& command, char** inherited) {
  std::vector<std::string> entries;
  for (; *inherited != nullptr; ++inherited) {
    const std::string entry = *inherited;
    const std::string name = entry.substr(0, entry.find('='));
    if (name.starts_with("LINEFALL_") || command.environment.contains(name)) continue;
    entries.push_back(entry);
  }
  for (const auto& [name, value] : command.environment) {
    if (value) entries.push_back(name + "=" + *value);
  }
  return entries;
}

std::string built_program(const std::string& name) {
  return LINEFALL_PROGRAMS "/" + name + LINEFALL_PROGRAM_SUFFIX;
}

bool Process::says(std::string_view text) {
  const auto has_said = [&] { return (output() + errors()).find(text) != std::string::npos; };
  eventually([&] { return has_said() || !is_running(); });
  return has_said();
}

int Process::wait(std::chrono::milliseconds limit) {
  if (!eventually([this] { return !is_running(); }, limit)) {
    throw std::runtime_error("a process did not end. It wrote:\n" + errors());
  }
  return *status_;
}

Outcome run_to_end(const Command& command) {
  Process process(command);
  const int status = process.wait();
  return {status, process.output(), process.errors()};
}

}  // namespace linefall::test
