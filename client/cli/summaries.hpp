// A match's result, for a person to read.
#pragma once

#include <string>
#include <vector>

#include "client/core/round_view.hpp"

namespace linefall::client {

// Both take a match's last round, with its result. Names come in the order of the seats.
std::vector<std::string> winner_names(const RoundView& round);
std::string match_summary(const RoundView& round);

}  // namespace linefall::client
