#include "tools/tbp/cpu_meter.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <ctime>
#include <fstream>
#include <optional>
#include <stdexcept>
#include <string>

#include "tools/tbp/proc_folder_posix.hpp"

namespace linefall::tbp {
namespace {

std::optional<std::chrono::nanoseconds> cpu_clock_of([[maybe_unused]] pid_t id) {
#ifdef __linux__
  clockid_t clock = 0;
  timespec time{};
  if (clock_getcpuclockid(id, &clock) != 0 || clock_gettime(clock, &time) != 0) return std::nullopt;
  return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
#else
  return std::nullopt;
#endif
}

bool is_runnable(const std::string& stat_file) {
  std::string stat;
  std::getline(std::ifstream(stat_file), stat);
  // The state follows the name, which is in brackets and may hold anything.
  const std::size_t name_end = stat.rfind(')');
  return name_end != std::string::npos && stat.compare(name_end, 3, ") R") == 0;
}

}  // namespace

CpuMeter::CpuMeter(const ProcessGroup& group) {
  if (!cpu_clock_of(getpid())) {
    throw std::invalid_argument("An engine's CPU time can be rationed only on Linux and Windows.");
  }
  for (const pid_t id : group.member_ids()) {
    if (const auto reading = cpu_clock_of(id)) members_.push_back({id, *reading, *reading});
  }
}

std::chrono::nanoseconds CpuMeter::used() {
  std::chrono::nanoseconds sum{};
  for (Member& member : members_) {
    member.last_reading = cpu_clock_of(member.id).value_or(member.last_reading);
    sum += member.last_reading - member.first_reading;
  }
  return sum;
}

int CpuMeter::busy_threads() const {
  int count = 0;
  for (const Member& member : members_) {
    const std::string threads = fmt::format("/proc/{}/task", member.id);
    for (const pid_t thread : ids_in(threads)) {
      if (is_runnable(fmt::format("{}/{}/stat", threads, thread))) ++count;
    }
  }
  return count;
}

}  // namespace linefall::tbp
