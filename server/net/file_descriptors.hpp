// Shares out the process's file descriptors, so that players cannot take those the records need.
#pragma once

namespace linefall::server {

// Raises the soft limit as far as `wanted` connections need and the hard limit allows. Returns how
// many of them then fit. Throws std::runtime_error if none does.
int make_room_for_connections(int wanted, int threads);

// Makes a log that nobody reads any more harmless. A write to a broken pipe then only fails, and a
// closed standard stream gets /dev/null, or a socket would take its number and receive the log.
void guard_standard_streams();

}  // namespace linefall::server
