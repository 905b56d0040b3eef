// `linefall-cli scenario`: runs a script on the real board. docs/cli.md has the format.
#pragma once

#include <iosfwd>

namespace linefall::scenario {

// Returns the exit status.
int run_scenarios(std::istream& in, std::ostream& out);

}  // namespace linefall::scenario
