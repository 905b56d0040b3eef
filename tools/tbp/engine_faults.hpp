// An engine's faults: those that are only counted, and those by which it forfeits.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

namespace linefall::tbp {

// Suggestions that could not be played.
struct EngineFaults {
  std::int64_t retries = 0;       // Nothing was legal until it had been given a fresh `start`.
  std::int64_t forced_drops = 0;  // The piece had fallen past the move, and was dropped in place.

  friend EngineFaults operator+(const EngineFaults& a, const EngineFaults& b) {
    return {a.retries + b.retries, a.forced_drops + b.forced_drops};
  }
};

// For a person. Empty if there were none.
std::string describe(const EngineFaults& faults);

// It cannot play on. The text is safe to show in a terminal.
class EngineForfeit : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;

  // The end of its standard error, as lines to show ahead of the message.
  std::vector<std::string> stderr_tail;
};

}  // namespace linefall::tbp
