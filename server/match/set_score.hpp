// Decides a match from its rounds: first to N, with draws replayed.
#pragma once

#include "linefall/v1/round.pb.h"
#include "server/match/match_plan.hpp"

namespace linefall::server {

// Two idle players who are dealt the same pieces would otherwise draw for ever.
inline constexpr int max_draws_in_a_row = 3;

class SetScore {
 public:
  // Counts the round's winners in `plan`, and fills in what `result` says of the match.
  void add_round(MatchPlan& plan, v1::RoundEnded& result);

 private:
  int draws_in_a_row_ = 0;
};

}  // namespace linefall::server
