#include "tools/load/metrics_text.hpp"

#include <cmath>
#include <sstream>
#include <stdexcept>
#include <string_view>

namespace linefall::load {

ServerCounts server_counts_in(const std::string& metrics) {
  constexpr std::string_view bucket = "linefall_flush_lateness_seconds_bucket{le=\"";
  ServerCounts counts;
  std::istringstream lines(metrics);
  for (std::string line; std::getline(lines, line);) {
    const auto value = [&] { return std::stod(line.substr(line.rfind(' '))); };
    if (line.starts_with("linefall_corrections_total{")) {
      counts.corrections += std::llround(value());
    } else if (line.starts_with(bucket)) {
      counts.flushes_within[std::stod(line.substr(bucket.size()))] = value();
    }
  }
  if (counts.flushes_within.empty()) {
    throw std::runtime_error("The server's /metrics does not say how late its rooms are.");
  }
  return counts;
}

Time lateness_percentile(const ServerCounts& before, const ServerCounts& after, int percent) {
  const auto within = [&](double bound) {
    return after.flushes_within.at(bound) - before.flushes_within.at(bound);
  };
  const double wanted = within(after.flushes_within.rbegin()->first) * percent / 100;
  double seconds = 0;
  double passed = 0;
  for (const auto& [bound, ever] : after.flushes_within) {
    if (passed >= wanted || std::isinf(bound)) break;
    const double count = within(bound);
    seconds += (bound - seconds) * (count > wanted ? (wanted - passed) / (count - passed) : 1);
    passed = count;
  }
  return std::chrono::round<Time>(std::chrono::duration<double>(seconds));
}

}  // namespace linefall::load
