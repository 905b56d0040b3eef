#include "tools/tbp/child_process.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <thread>
#include <utility>

#include "common/text/text.hpp"
#include "tools/tbp/engine_faults.hpp"

namespace linefall::tbp {
namespace {

constexpr std::size_t error_tail_lines = 20;
constexpr std::size_t error_line_bytes = 300;
constexpr std::chrono::seconds longest_exit_wait{2};

std::vector<std::string> take_whole_lines(std::string& text) {
  std::vector<std::string> lines;
  std::size_t start = 0;
  for (std::size_t end = 0; (end = text.find('\n', start)) != std::string::npos; start = end + 1) {
    lines.push_back(text.substr(start, end - start));
  }
  text.erase(0, start);
  return lines;
}

}  // namespace

ChildProcess::ChildProcess(const std::string& command, std::shared_ptr<EngineLog> log)
    : log_(std::move(log)), group_(command) {
  record(EngineLog::Mark::started, command);
}

ChildProcess::~ChildProcess() {
  if (!partial_error_.empty()) record(EngineLog::Mark::errors, partial_error_);
}

void ChildProcess::send(const std::string& line) {
  record(EngineLog::Mark::input, line);
  backlog_ += line + '\n';
  flush();
  if (backlog_.size() > max_engine_backlog_bytes) {
    throw EngineForfeit("The engine forfeits: it does not read its input.");
  }
}

std::vector<std::string> ChildProcess::receive(std::chrono::milliseconds wait) {
  if (!group_.wait(wait, !backlog_.empty())) return {};
  flush();
  read_errors();
  return read_lines();
}

std::string ChildProcess::exit_description() {
  const auto deadline = std::chrono::steady_clock::now() + longest_exit_wait;
  while (std::chrono::steady_clock::now() < deadline) {
    const std::optional<std::string> ending = group_.ending();
    read_errors();
    if (ending) return *ending;
    std::this_thread::sleep_for(std::chrono::milliseconds{1});
  }
  return "closed its output";
}

std::vector<std::string> ChildProcess::stderr_tail() const {
  std::vector<std::string> lines(error_tail_.begin(), error_tail_.end());
  if (!partial_error_.empty()) lines.push_back(partial_error_);
  for (std::string& line : lines) line = printable_line(line.substr(0, error_line_bytes));
  return lines;
}

void ChildProcess::record(EngineLog::Mark mark, std::string_view line) const {
  if (log_) log_->write(group_.id(), mark, line);
}

void ChildProcess::flush() {
  if (!backlog_.empty()) backlog_.erase(0, group_.write(backlog_));
}

void ChildProcess::read_errors() {
  group_.read_errors(partial_error_);
  for (std::string& line : take_whole_lines(partial_error_)) keep_error(std::move(line));
  if (partial_error_.size() < max_pipe_read_bytes) return;
  keep_error(partial_error_);
  partial_error_.clear();
}

void ChildProcess::keep_error(std::string line) {
  record(EngineLog::Mark::errors, line);
  error_tail_.push_back(std::move(line));
  if (error_tail_.size() > error_tail_lines) error_tail_.pop_front();
}

std::vector<std::string> ChildProcess::read_lines() {
  has_closed_output_ = !group_.read_output(partial_line_);
  if (has_closed_output_ && !partial_line_.empty()) partial_line_ += '\n';
  // Only the first line can be longer than one read.
  if (std::min(partial_line_.find('\n'), partial_line_.size()) > max_engine_line_bytes) {
    throw EngineForfeit(fmt::format("The engine forfeits: it wrote a line of more than {} bytes.",
                                    max_engine_line_bytes));
  }
  std::vector<std::string> lines = take_whole_lines(partial_line_);
  for (const std::string& line : lines) record(EngineLog::Mark::output, line);
  return lines;
}

}  // namespace linefall::tbp
