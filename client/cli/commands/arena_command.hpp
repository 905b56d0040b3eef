// `linefall-cli arena`: plays the rounds of a plan, and prints their figures.
#pragma once

#include <ostream>

#include "client/cli/commands/arena_plan.hpp"

namespace linefall::client {

struct ArenaOutput {
  std::ostream& results;
  std::ostream& messages;
  bool is_json = false;
  bool has_bar = false;  // The messages go to a terminal.
};

// On SIGINT or SIGTERM it drops the round that is under way, and prints the figures of the others.
// If every round was forfeited, it prints the figures and throws CommandFailed.
void run_arena(const ArenaPlan& plan, const ArenaOutput& output);

}  // namespace linefall::client
