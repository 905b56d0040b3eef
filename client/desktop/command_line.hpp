// Reads the desktop client's flags.
#pragma once

#include <variant>

#include "client/app/options.hpp"
#include "client/desktop/exit_message.hpp"

namespace linefall::client::app {

// After --help, --version or wrong usage it returns what to say, and how to exit.
std::variant<Options, ExitMessage> parse_options(int argc, char** argv);

}  // namespace linefall::client::app
