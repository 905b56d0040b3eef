// Tells how much CPU a group of processes has used, and whether it wants more.
#pragma once

#include <chrono>
#include <vector>

#include "tools/tbp/process_group.hpp"

namespace linefall::tbp {

class CpuMeter {
 public:
  // Windows counts in steps of about 16 ms, which is right only over many turns.
#ifdef _WIN32
  static constexpr bool can_time_one_turn = false;
#else
  static constexpr bool can_time_one_turn = true;
#endif

  // Follows the group's present members, so an engine may be started by a script. Throws
  // std::invalid_argument on a system other than Linux and Windows.
  explicit CpuMeter(const ProcessGroup& group);

  // Since the meter was made. It is exact only while no thread runs: the kernel adds a running
  // thread's time every few milliseconds.
  std::chrono::nanoseconds used();
  // Those that run, or wait for a core.
  int busy_threads() const;

 private:
  struct Member {
    int id = 0;
    std::chrono::nanoseconds first_reading{};
    std::chrono::nanoseconds last_reading{};  // It stands once the process is gone.
  };

  std::vector<Member> members_;
};

}  // namespace linefall::tbp
