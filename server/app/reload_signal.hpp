// SIGHUP as a request to reload.
#pragma once

namespace linefall::server {

// From now on SIGHUP waits to be taken: it neither ends the process nor interrupts a system call.
// Call it before any thread starts, since threads inherit this.
void block_reload_signal();

// True if SIGHUP has come since the last call. It does not wait.
bool take_reload_signal();

}  // namespace linefall::server
