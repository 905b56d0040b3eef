#include <algorithm>
#include <map>
#include <span>

#include "common/system/windows.hpp"
#include "tools/tbp/cpu_meter.hpp"
// It needs windows.h.
#include <winternl.h>

namespace linefall::tbp {
namespace {

struct Usage {
  std::chrono::nanoseconds cpu_time{};
  int busy_threads = 0;
};

Usage usage_of(const SYSTEM_PROCESS_INFORMATION& process) {
  using Ticks = std::chrono::duration<LONGLONG, std::ratio<1, 10'000'000>>;
  const std::span threads(reinterpret_cast<const SYSTEM_THREADS*>(&process + 1),
                          process.NumberOfThreads);
  const auto is_busy = [](const SYSTEM_THREADS& thread) {
    return thread.State == StateReady || thread.State == StateRunning ||
           thread.State == StateStandby;
  };
  return {Ticks{process.UserTime.QuadPart + process.KernelTime.QuadPart},
          static_cast<int>(std::ranges::count_if(threads, is_busy))};
}

// By each process's number. No other call tells whether a thread runs.
std::map<int, Usage> usage_of_all() {
  constexpr auto too_small = static_cast<NTSTATUS>(0xC000'0004);
  std::vector<std::byte> list;
  ULONG needed = 256 * 1024;
  NTSTATUS status = too_small;
  while (status == too_small) {
    list.resize(needed + needed / 4);
    status = NtQuerySystemInformation(SystemProcessInformation, list.data(),
                                      static_cast<ULONG>(list.size()), &needed);
  }
  if (status < 0) {
    throw std::system_error(windows::error_of(RtlNtStatusToDosError(status)),
                            "Cannot read the engine's CPU time");
  }
  std::map<int, Usage> all;
  for (const std::byte* at = list.data();;) {
    const auto& process = *reinterpret_cast<const SYSTEM_PROCESS_INFORMATION*>(at);
    all[HandleToLong(process.UniqueProcessId)] = usage_of(process);
    if (process.NextEntryOffset == 0) return all;
    at += process.NextEntryOffset;
  }
}

}  // namespace

CpuMeter::CpuMeter(const ProcessGroup& group) {
  std::map<int, Usage> all = usage_of_all();
  for (const int id : group.member_ids())
    members_.push_back({id, all[id].cpu_time, all[id].cpu_time});
}

std::chrono::nanoseconds CpuMeter::used() {
  std::map<int, Usage> all = usage_of_all();
  std::chrono::nanoseconds sum{};
  for (Member& member : members_) {
    member.last_reading = std::max(member.last_reading, all[member.id].cpu_time);
    sum += member.last_reading - member.first_reading;
  }
  return sum;
}

int CpuMeter::busy_threads() const {
  std::map<int, Usage> all = usage_of_all();
  int count = 0;
  for (const Member& member : members_) count += all[member.id].busy_threads;
  return count;
}

}  // namespace linefall::tbp
