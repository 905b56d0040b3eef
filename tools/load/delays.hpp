// Collects latencies in fixed memory, and gives their percentiles.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "common/rules/tick.hpp"

namespace linefall::load {

class Delays {
 public:
  static constexpr Time resolution = std::chrono::microseconds{100};
  static constexpr Time longest = std::chrono::seconds{10};  // A longer one counts as this.

  void add(Time delay) {
    ++counts_[(std::clamp(delay, Time{}, longest) + resolution - Time{1}) / resolution];
    ++total_;
  }
  // The shortest delay that `percent` of them do not exceed, rounded up. Zero if there are none.
  Time percentile(int percent) const {
    int step = 0;
    for (std::int64_t seen = counts_[0]; seen * 100 < total_ * percent;) seen += counts_[++step];
    return step * resolution;
  }

 private:
  std::vector<std::int64_t> counts_ = std::vector<std::int64_t>(longest / resolution + 1);
  std::int64_t total_ = 0;
};

}  // namespace linefall::load
