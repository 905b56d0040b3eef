// What must be true once the faults have stopped. Each of these fails the test if it is not.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "tests/sim/fault_injector.hpp"

namespace linefall::sim {

// For each match that the server's log shows starting, how often it shows it ending.
std::map<std::string, int> endings_in(const std::vector<std::string>& log);

// Everyone shows the server's room, and the boards that the replay of their last match gives.
void expect_views_agree(World& world, const FaultInjector& faults);
void expect_last_match_was_clean(const FaultInjector& faults);
void expect_one_result_each(World& world, const FaultInjector& faults);
// Gives the number of rows that players sent each other.
int expect_garbage_accounted_for(const v1::Replay& replay);

}  // namespace linefall::sim
