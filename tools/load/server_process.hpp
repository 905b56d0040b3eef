// A server under measurement, as a child process that cannot outlive this program. For Linux only.
#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "common/rules/tick.hpp"
#include "tools/tbp/child_process.hpp"
#include "tools/tbp/cpu_meter.hpp"

namespace linefall::load {

class ServerProcess {
 public:
  // The program's path, then its arguments.
  explicit ServerProcess(const std::vector<std::string>& words);

  // Reads its log for this long, as it must never be left to wait for that. Throws
  // std::runtime_error if it ends.
  void drain_log_for(Time time);
  // What follows `lead` on a line of the log, once there is one. Ask before the log grows long.
  std::string await_line(std::string_view lead);

  std::chrono::nanoseconds cpu_time() { return cpu_.used(); }
  std::int64_t resident_kib() const;

 private:
  std::string name_;
  tbp::ChildProcess process_;
  tbp::CpuMeter cpu_;
  std::deque<std::string> last_lines_;
};

}  // namespace linefall::load
