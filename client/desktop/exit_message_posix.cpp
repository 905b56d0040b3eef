#include <iostream>

#include "client/desktop/exit_message.hpp"

namespace linefall::client::app {

void show(const ExitMessage& message) {
  (message.status == 0 ? std::cout : std::cerr) << message.text;
}

}  // namespace linefall::client::app
