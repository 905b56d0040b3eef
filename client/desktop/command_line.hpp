// Reads the desktop client's flags.
#pragma once

#include <variant>

#include "client/app/options.hpp"

namespace linefall::client::app {

struct ExitStatus {
  int value = 0;
};

// After --help, --version or wrong usage it has printed its answer, and returns how to exit.
std::variant<Options, ExitStatus> parse_options(int argc, char** argv);

}  // namespace linefall::client::app
