// A whole load test: first the server, and then a TLS echo server as its baseline, the "floor".
#pragma once

#include <ostream>

#include "tools/load/report.hpp"

namespace linefall::load {

// The floor is this program, started again with this command and `--threads`.
inline constexpr const char* floor_command = "load-floor";

// Starts the linefall-server that lies beside this program. Throws std::invalid_argument for a plan
// that cannot be run here, and std::runtime_error for a failure, SIGINT or SIGTERM.
Readings run(const Plan& plan, std::ostream& progress);

// Says where it listens, and serves until SIGINT or SIGTERM.
void serve_floor(int threads, std::ostream& log);

}  // namespace linefall::load
