// Reads what a load run needs from the text of a server's /metrics.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "common/rules/tick.hpp"

namespace linefall::load {

struct ServerCounts {
  std::int64_t corrections = 0;
  std::map<double, double> flushes_within;  // How many were at most so many seconds late.
};

// Throws std::runtime_error if the text has no histogram of lateness.
ServerCounts server_counts_in(const std::string& metrics);

// Of the flushes between two readings. Like Prometheus, it interpolates within a bucket, and gives
// the last bound for anything beyond it.
Time lateness_percentile(const ServerCounts& before, const ServerCounts& after, int percent);

}  // namespace linefall::load
