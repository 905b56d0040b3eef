// Carries garbage to the boards of a round. Being the one place where attacks are put in order, it
// is why two attacks never pass each other: the later one finds the earlier waiting, and cancels
// it.
#pragma once

#include <optional>
#include <vector>

#include "common/rules/badges.hpp"
#include "server/match/keyed_random.hpp"
#include "server/match/match_plan.hpp"
#include "server/match/server_board.hpp"
#include "server/match/targeting.hpp"

namespace linefall::server {

// What a seat has done to the others.
struct AttackStats {
  int rows_sent = 0;     // After handicap and badges.
  int rows_dropped = 0;  // Those of them that found no opponent left.
  int knockouts = 0;
  int badge_points = 0;
  std::optional<int> last_attacker;
  int row_remainder = 0;  // What scaling left over, so that a handicap also works on single rows.
};

class GarbageRouter {
 public:
  GarbageRouter(const MatchPlan& plan, std::vector<ServerBoard>& boards, KeyedRandom random);

  Targeting& targeting() { return aims_; }
  const AttackStats& attack_stats_of(int seat) const { return attack_stats_[seat]; }

  void attack(int seat, const Packets& packets, Tick present);
  // The server's own garbage: sudden death, and the rows to dig through.
  void send_own(Tick present);
  void credit_knockout(int victim);

  // Adds the attacks since the last call.
  void take_attacks(v1::News& news);

 private:
  int scaled(int seat, int rows);
  void deliver(std::optional<int> from, int to, int rows, Tick present);
  void refill_dig(Tick present);

  const MatchPlan& plan_;
  std::vector<ServerBoard>& boards_;
  Targeting aims_;
  KeyedRandom random_;
  std::vector<AttackStats> attack_stats_;
  v1::News attacks_;
  int next_second_ = 0;
  std::optional<int> last_dig_hole_;
};

// The board that a round starts with: empty, but for the first rows of a dig.
Board starting_board(const Rules& rules, KeyedRandom& random);

}  // namespace linefall::server
