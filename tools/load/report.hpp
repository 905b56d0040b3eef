// The readings of a load run, and the figures that follow from them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tools/load/load_client.hpp"
#include "tools/load/plan.hpp"

namespace linefall::load {

// The measurement of one server, from when every client was under way.
struct Measurement {
  double seconds = 0;
  double server_cpu_seconds = 0;
  double generator_cpu_seconds = 0;
  std::int64_t kib_at_rest = 0;             // The server's resident memory, before anybody came.
  std::vector<std::int64_t> kib_over_time;  // At even intervals. The last is at the end.
  LoadStats stats;
};

struct Readings {
  Plan plan;
  Measurement game;
  Measurement floor;
  std::int64_t corrections = 0;
  Time lateness_p99{};
};

std::string report_as_json(const Readings& readings);
std::string report_as_text(const Readings& readings);
// Something if the generator could not keep its pace, so that the delays are partly its own.
std::optional<std::string> generator_warning(const Measurement& measurement);

}  // namespace linefall::load
