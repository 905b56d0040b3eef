#include "tools/load/server_process.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <stdexcept>

#include "common/net/event_loop.hpp"

namespace linefall::load {
namespace {

constexpr std::size_t kept_lines = 20;
constexpr Time longest_start = std::chrono::seconds{30};

std::string shell_word(std::string_view word) {
  std::string quoted = "'";
  for (const char letter : word) quoted += letter == '\'' ? R"('\'')" : std::string{letter};
  return quoted + '\'';
}

// A host's own settings, such as a password, would spoil or skew the run.
std::string without_server_settings() {
  std::string command = "env";
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view variable = *entry;
    if (variable.starts_with("LINEFALL_")) {
      command += " -u " + shell_word(variable.substr(0, variable.find('=')));
    }
  }
  return command;
}

// A log goes to standard error, and ChildProcess gives whole lines only of standard output.
std::string command_of(const std::vector<std::string>& words) {
  std::string command = without_server_settings() + R"( /bin/sh -c 'exec "$0" "$@" 2>&1')";
  for (const std::string& word : words) command += ' ' + shell_word(word);
  return command;
}

}  // namespace

ServerProcess::ServerProcess(const std::vector<std::string>& words)
    : name_(std::filesystem::path(words.front()).filename()),
      process_(command_of(words)),
      cpu_(process_.group()) {}

void ServerProcess::drain_log_for(Time time) {
  const Time end = net::steady_now() + time;
  for (; time > Time{}; time = end - net::steady_now()) {
    for (std::string& line : process_.receive(std::chrono::ceil<std::chrono::milliseconds>(time))) {
      if (!line.empty()) last_lines_.push_back(std::move(line));
      if (last_lines_.size() > kept_lines) last_lines_.pop_front();
    }
    if (process_.has_closed_output()) {
      throw std::runtime_error(fmt::format("{} {}. Its last words: {}", name_,
                                           process_.exit_description(),
                                           last_lines_.empty() ? "none" : last_lines_.back()));
    }
  }
}

std::string ServerProcess::await_line(std::string_view lead) {
  for (const Time end = net::steady_now() + longest_start; net::steady_now() < end;) {
    for (const std::string& line : last_lines_) {
      const std::size_t start = line.find(lead);
      if (start != std::string::npos) return line.substr(start + lead.size());
    }
    drain_log_for(std::chrono::milliseconds{20});
  }
  throw std::runtime_error(name_ + " did not start to listen.");
}

std::int64_t ServerProcess::resident_kib() const {
  std::ifstream status(fmt::format("/proc/{}/status", process_.group().id()));
  std::int64_t kib = 0;
  for (std::string word; status >> word;) {
    if (word == "VmRSS:" && status >> kib) return kib;
  }
  throw std::runtime_error(fmt::format("Cannot read the memory of {} in /proc.", name_));
}

}  // namespace linefall::load
