#include "client/desktop/timer_resolution.hpp"

namespace linefall::client {

// These systems' timers are fine enough as they are.
void raise_timer_resolution() {}

}  // namespace linefall::client
