// Makes sure that there is a display, since SFML aborts the program when it finds none.
#pragma once

#include <memory>

namespace linefall::client {

// Throws std::runtime_error, saying what to try. Keep the result for as long as the window: an X
// server resets when its last client leaves.
std::shared_ptr<void> open_display();

}  // namespace linefall::client
