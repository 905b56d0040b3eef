// A match's result, for a person to read.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "client/core/round/round_view.hpp"

namespace linefall::client {

// All three take a match's last round, with its result. A seat that it lacks has no name.
std::vector<std::string> names_of(const RoundView& round,
                                  const google::protobuf::RepeatedField<std::uint32_t>& seats);
int rounds_played(const RoundView& round);
std::string match_summary(const RoundView& round);

}  // namespace linefall::client
