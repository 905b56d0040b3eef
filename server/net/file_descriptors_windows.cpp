// On Windows a socket is no descriptor: it counts against no limit that files share, and never
// takes the place of a standard stream. Nor does a broken pipe raise a signal.

#include "server/net/file_descriptors.hpp"

namespace linefall::server {

ConnectionLimits make_room_for_connections(ConnectionLimits wanted, int /*threads*/) {
  return wanted;
}

void guard_standard_streams() {}

}  // namespace linefall::server
