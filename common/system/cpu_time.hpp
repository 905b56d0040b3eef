// How much CPU the calling thread has used.
#pragma once

#include <chrono>
#include <ctime>

namespace linefall {

// On Windows it grows in steps of about 16 ms, so only a sum of many differences means much.
inline std::chrono::nanoseconds thread_cpu_time() {
  timespec taken{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &taken);
  return std::chrono::seconds{taken.tv_sec} + std::chrono::nanoseconds{taken.tv_nsec};
}

}  // namespace linefall
