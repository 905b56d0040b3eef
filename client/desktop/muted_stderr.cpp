#include "client/desktop/muted_stderr.hpp"

#ifndef _WIN32
#include <fcntl.h>
#include <unistd.h>
#endif

namespace linefall::client {

#ifdef _WIN32
MutedStderr::MutedStderr() = default;
MutedStderr::~MutedStderr() = default;
#else
MutedStderr::MutedStderr() : original_(dup(STDERR_FILENO)) {
  if (original_ < 0) return;
  const int nowhere = open("/dev/null", O_WRONLY);
  if (nowhere < 0) return;
  dup2(nowhere, STDERR_FILENO);
  close(nowhere);
}

MutedStderr::~MutedStderr() {
  if (original_ < 0) return;
  dup2(original_, STDERR_FILENO);
  close(original_);
}
#endif

}  // namespace linefall::client
