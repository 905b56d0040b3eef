// The sides of a match. A side is a team, or a player without one.
#pragma once

#include <algorithm>
#include <functional>
#include <iterator>
#include <vector>

namespace linefall {

// The side of each seat. Sides count from 0, in the order of their first seats. Team 0 is no team.
template <typename Seats, typename TeamOf>
std::vector<int> sides_of(const Seats& seats, TeamOf team_of) {
  std::vector<int> sides;
  sides.reserve(std::size(seats));
  int count = 0;
  for (const auto& seat : seats) {
    const auto team = std::invoke(team_of, seat);
    const auto first = std::ranges::find(seats, team, team_of) - seats.begin();
    sides.push_back(team != 0 && first < std::ssize(sides) ? sides[first] : count++);
  }
  return sides;
}

}  // namespace linefall
