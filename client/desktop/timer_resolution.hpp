// Makes a sleep or a timed wait of 1 ms last about that long.
#pragma once

namespace linefall::client {

// For every thread, until the program ends.
void raise_timer_resolution();

}  // namespace linefall::client
