// Who aims at whom.
#pragma once

#include <optional>
#include <vector>

#include "server/match/keyed_random.hpp"
#include "server/match/match_plan.hpp"
#include "server/match/server_board.hpp"

namespace linefall::server {

class Targeting {
 public:
  Targeting(const MatchPlan& plan, const std::vector<ServerBoard>& boards,
            const KeyedRandom& random);

  // Throws Refusal. `picked` counts only for the manual strategy.
  void choose(int seat, v1::Strategy strategy, int picked);
  // The victim of an attack of `rows` that `seat` makes now; nobody if no opponent is left.
  std::optional<int> pick_victim(int seat, int rows);
  // Follows the boards as they change, so that players see where an attack would go.
  void refresh();
  v1::Aim aim_of(int seat) const;

 private:
  struct Aim {
    v1::Strategy strategy = v1::STRATEGY_RANDOM;
    std::optional<int> target;
    int rows_received = 0;
  };

  bool can_hit(int seat, int victim) const;
  int priority(int seat, int victim) const;
  void retarget(int seat);

  const MatchPlan& plan_;
  const std::vector<ServerBoard>& boards_;
  KeyedRandom random_;
  std::vector<Aim> aims_;
};

}  // namespace linefall::server
