#include "tools/load/delays.hpp"

#include <algorithm>

namespace linefall::load {

void Delays::add(Time delay) {
  ++counts_[(std::clamp(delay, Time{}, longest) + resolution - Time{1}) / resolution];
  ++total_;
}

Time Delays::percentile(int percent) const {
  int step = 0;
  for (std::int64_t seen = counts_[0]; seen * 100 < total_ * percent;) seen += counts_[++step];
  return step * resolution;
}

}  // namespace linefall::load
