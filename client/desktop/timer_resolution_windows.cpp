#include "client/desktop/timer_resolution.hpp"

// clang-format off
#include <windows.h>
#include <mmsystem.h>
// clang-format on

namespace linefall::client {

// Windows otherwise ends a wait only at its next clock tick, of which there are 64 a second.
void raise_timer_resolution() { timeBeginPeriod(1); }

}  // namespace linefall::client
