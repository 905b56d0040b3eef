// Waiting for a condition, so that no test depends on the machine's speed.
#pragma once

#include <chrono>
#include <functional>
#include <thread>

namespace linefall::test {

// Only a failing test ever waits this long.
inline constexpr std::chrono::seconds patience{120};

// False if it never held.
inline bool eventually(const std::function<bool()>& condition,
                       std::chrono::milliseconds limit = patience) {
  const auto deadline = std::chrono::steady_clock::now() + limit;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds{5});
  }
  return true;
}

}  // namespace linefall::test
