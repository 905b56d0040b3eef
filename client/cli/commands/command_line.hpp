// The commands and flags of linefall-cli, and which of them were typed.
#pragma once

#include <string>
#include <variant>

#include "client/cli/commands/arena_plan.hpp"
#include "client/cli/commands/arguments.hpp"
#include "tools/load/plan.hpp"

namespace linefall::client {

inline constexpr int exit_usage = 2;

struct CommandLine {
  std::string command;
  Arguments arguments;
  ArenaFlags arena;
  load::Plan load;
};

// Gives an exit status instead when it has printed help, the version or an error.
std::variant<CommandLine, int> read_command_line(int argc, char** argv);

}  // namespace linefall::client
