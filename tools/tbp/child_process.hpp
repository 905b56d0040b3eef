// An engine's program as lines in and out, with limits on both and a log.
#pragma once

#include <chrono>
#include <cstddef>
#include <deque>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "tools/tbp/engine_log.hpp"
#include "tools/tbp/process_group.hpp"

namespace linefall::tbp {

inline constexpr std::size_t max_engine_line_bytes = std::size_t{1} << 20;
inline constexpr std::size_t max_engine_backlog_bytes = std::size_t{1} << 20;

class ChildProcess {
 public:
  // Throws std::invalid_argument if the command cannot be started. The log may be null.
  explicit ChildProcess(const std::string& command, std::shared_ptr<EngineLog> log = nullptr);
  // Kills the whole group.
  ~ChildProcess();

  ProcessGroup& group() { return group_; }
  const ProcessGroup& group() const { return group_; }

  // Both throw EngineForfeit at their limit. What the pipe has no room for goes out later.
  void send(const std::string& line);
  // The whole lines that one read brings, after waiting at most `wait` for anything to happen.
  std::vector<std::string> receive(std::chrono::milliseconds wait);
  bool has_closed_output() const { return has_closed_output_; }

  // Once it has closed its output, such as "exited with status 1". It may wait a moment to know.
  std::string exit_description();
  // The end of its standard error, as lines that are safe to show.
  std::vector<std::string> stderr_tail() const;

 private:
  void record(EngineLog::Mark mark, std::string_view line) const;
  void flush();
  void read_errors();
  void keep_error(std::string line);
  std::vector<std::string> read_lines();

  std::shared_ptr<EngineLog> log_;
  ProcessGroup group_;
  std::string backlog_;
  std::string partial_line_;
  std::string partial_error_;
  std::deque<std::string> error_tail_;
  bool has_closed_output_ = false;
};

}  // namespace linefall::tbp
