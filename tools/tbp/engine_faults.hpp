// Counts of an engine's suggestions that could not be played, short of a forfeit.
#pragma once

#include <cstdint>
#include <string>

namespace linefall::tbp {

struct EngineFaults {
  std::int64_t retries = 0;       // Nothing was legal until it had been given a fresh `start`.
  std::int64_t forced_drops = 0;  // The piece had fallen past the move, and was dropped in place.

  friend EngineFaults operator+(const EngineFaults& a, const EngineFaults& b) {
    return {a.retries + b.retries, a.forced_drops + b.forced_drops};
  }
};

// For a person. Empty if there were none.
std::string describe(const EngineFaults& faults);

}  // namespace linefall::tbp
