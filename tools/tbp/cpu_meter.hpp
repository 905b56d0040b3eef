// Tells how much CPU a group of processes has used, and whether it wants more. For Linux only.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <vector>

namespace linefall::tbp {

class CpuMeter {
 public:
  // Follows the group's present members, so an engine may be started by a script. Throws
  // std::invalid_argument on another system.
  explicit CpuMeter(pid_t group);

  // Since the meter was made. It is exact only while no thread runs: the kernel adds a running
  // thread's time every few milliseconds.
  std::chrono::nanoseconds used();
  // Those that run, or wait for a core.
  int busy_threads() const;

 private:
  struct Member {
    pid_t id = 0;
    std::chrono::nanoseconds first_reading{};
    std::chrono::nanoseconds last_reading{};  // It stands once the process is gone.
  };

  std::vector<Member> members_;
};

}  // namespace linefall::tbp
