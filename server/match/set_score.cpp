#include "server/match/set_score.hpp"

#include <algorithm>
#include <tuple>
#include <vector>

namespace linefall::server {
namespace {

// The first seat of each side.
std::vector<int> side_leaders(const MatchPlan& plan) {
  std::vector<int> leaders;
  for (int seat = 0; seat < plan.seats(); ++seat) {
    const auto is_ally = [&](int leader) { return plan.are_allies(leader, seat); };
    if (std::ranges::none_of(leaders, is_ally)) leaders.push_back(seat);
  }
  return leaders;
}

bool side_remains(const MatchPlan& plan, int seat) {
  for (int ally = 0; ally < plan.seats(); ++ally) {
    if (plan.are_allies(seat, ally) && !plan.entrants[ally].has_left) return true;
  }
  return false;
}

}  // namespace

void SetScore::add_round(MatchPlan& plan, v1::RoundEnded& result) {
  for (const auto seat : result.winner_seats()) ++plan.entrants[seat].wins;
  draws_in_a_row_ = result.winner_seats().empty() ? draws_in_a_row_ + 1 : 0;
  for (int seat = 0; seat < plan.seats(); ++seat) {
    result.mutable_seats(seat)->set_wins(plan.entrants[seat].wins);
  }

  const std::vector<int> leaders = side_leaders(plan);
  const auto has_enough = [&](int seat) { return plan.entrants[seat].wins >= plan.first_to; };
  const auto remains = [&](int seat) { return side_remains(plan, seat); };
  const bool is_won = std::ranges::any_of(leaders, has_enough);
  const bool is_walkover = !is_won && std::ranges::count_if(leaders, remains) <= 1;
  if (!is_won && !is_walkover && draws_in_a_row_ < max_draws_in_a_row) return;
  result.set_match_over(true);

  const auto is_winner = [&](int seat) {
    return has_enough(seat) || (is_walkover && !plan.rules().is_solo() && remains(seat));
  };
  const auto rank = [&](int seat) {
    return std::tuple(is_winner(seat), plan.entrants[seat].wins,
                      -static_cast<int>(result.seats(seat).place()));
  };
  for (int seat = 0; seat < plan.seats(); ++seat) {
    const auto is_ahead = [&](int leader) { return rank(leader) > rank(seat); };
    result.mutable_seats(seat)->set_match_place(
        1 + static_cast<int>(std::ranges::count_if(leaders, is_ahead)));
    if (is_winner(seat)) result.add_match_winner_seats(seat);
  }
}

}  // namespace linefall::server
