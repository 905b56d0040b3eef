// The `perft` command: counts the ways to play a queue.
#pragma once

#include <ostream>
#include <string_view>

namespace linefall::client {

// Each piece multiplies the time by 10 to 40, and nine take hours.
inline constexpr int max_perft_pieces = 9;

// `queue` is letters of IOTSZJL in either case. Anything else is std::invalid_argument.
void print_perft(std::string_view queue, std::ostream& out);

}  // namespace linefall::client
