// `linefall-cli attack`: what a sequence of locks sends. docs/cli.md has the format.
#pragma once

#include <iosfwd>

namespace linefall::scenario {

// Returns the exit status.
int run_attacks(std::istream& in, std::ostream& out);

}  // namespace linefall::scenario
