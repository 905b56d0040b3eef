#include "server/app/reload_signal.hpp"

#include <csignal>

namespace linefall::server {
namespace {

sigset_t only_sighup() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGHUP);
  return signals;
}

}  // namespace

void block_reload_signal() {
  const sigset_t signals = only_sighup();
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::signal(SIGHUP, SIG_DFL);  // nohup ignores it, and then a system may discard it.
}

bool take_reload_signal() {
  sigset_t pending;
  if (sigpending(&pending) != 0 || sigismember(&pending, SIGHUP) != 1) return false;
  const sigset_t signals = only_sighup();
  int taken = 0;
  return sigwait(&signals, &taken) == 0;
}

}  // namespace linefall::server
