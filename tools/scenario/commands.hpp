// `linefall-cli scenario` and `attack`. docs/cli.md has their formats. Both return an exit status.
#pragma once

#include <iosfwd>

namespace linefall::scenario {

// Runs scripts on the real board.
int run_scenarios(std::istream& in, std::ostream& out);
// Works out what sequences of locks send.
int run_attacks(std::istream& in, std::ostream& out);

}  // namespace linefall::scenario
