// What the game says when it ends without being asked to: its help, its version or an error.
#pragma once

#include <string>

namespace linefall::client::app {

struct ExitMessage {
  int status = 0;
  std::string text;  // Whole lines.
};

inline constexpr int exit_failure = 1;
inline constexpr int exit_usage = 2;

// On standard output, or for an error on standard error. Windows gives the game no console, so
// there it goes to the terminal that started it, if any. Without one, and for any `exit_failure`,
// it is shown in a message box.
void show(const ExitMessage& message);

}  // namespace linefall::client::app
