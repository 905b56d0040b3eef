#include "server/match/match_plan.hpp"

namespace linefall::server {

std::set<int> MatchPlan::remaining_sides(std::optional<int> without_seat) const {
  const std::vector<int> sides = side_of_each_seat();
  std::set<int> remaining;
  for (int seat = 0; seat < seats(); ++seat) {
    if (seat != without_seat && !entrants[seat].has_left) remaining.insert(sides[seat]);
  }
  return remaining;
}

std::set<int> MatchPlan::present_sides() const {
  const std::vector<int> sides = side_of_each_seat();
  std::set<int> present;
  for (int seat = 0; seat < seats(); ++seat) {
    if (!entrants[seat].has_left && !entrants[seat].held_until) present.insert(sides[seat]);
  }
  return present;
}

}  // namespace linefall::server
