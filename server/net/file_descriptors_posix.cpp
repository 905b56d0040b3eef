#include "server/net/file_descriptors.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <stdexcept>

#include "server/net/connection_manager.hpp"

namespace linefall::server {

ConnectionLimits make_room_for_connections(ConnectionLimits wanted, int threads) {
  constexpr int for_files_and_listeners = 48;
  constexpr int per_event_loop = 3;
  const rlim_t reserve = for_files_and_listeners + max_open_refusals + spare_handshakes +
                         least_http_connections + per_event_loop * threads;
  const rlim_t needed = reserve + wanted.total + wanted.http - least_http_connections;

  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  const rlimit raised{std::min(needed, limit.rlim_max), limit.rlim_max};
  if (raised.rlim_cur > limit.rlim_cur && setrlimit(RLIMIT_NOFILE, &raised) == 0) limit = raised;
  if (limit.rlim_cur <= reserve) {
    throw std::runtime_error(
        fmt::format("cannot serve with a limit of {} open files: raise `ulimit -n` to {}",
                    limit.rlim_cur, needed));
  }
  const int available = static_cast<int>(std::min(needed, limit.rlim_cur) - reserve);
  wanted.total = std::min(wanted.total, available);
  wanted.http = least_http_connections + available - wanted.total;
  return wanted;
}

void guard_standard_streams() {
  std::signal(SIGPIPE, SIG_IGN);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDWR);  // It takes the lowest free number.
  }
}

}  // namespace linefall::server
