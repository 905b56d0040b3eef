// Shares out the process's file descriptors, so that players cannot take those the records need.
#pragma once

#include "server/net/connection_limiter.hpp"

namespace linefall::server {

// Raises the soft limit as far as the `wanted` connections need and the hard limit allows. Returns
// how many then fit, with players before HTTP. Throws std::runtime_error if no player does.
ConnectionLimits make_room_for_connections(ConnectionLimits wanted, int threads);

// Makes a log that nobody reads any more harmless. A write to a broken pipe then only fails, and a
// closed standard stream gets /dev/null, or a socket would take its number and receive the log.
void guard_standard_streams();

}  // namespace linefall::server
