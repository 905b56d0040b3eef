#include "server/match/targeting.hpp"

#include <algorithm>
#include <limits>

#include "common/wire/limits.hpp"
#include "server/match/refusal.hpp"

namespace linefall::server {

Targeting::Targeting(const MatchPlan& plan, const std::vector<ServerBoard>& boards,
                     const KeyedRandom& random)
    : plan_(plan), boards_(boards), random_(random) {
  const v1::Strategy usual =
      plan.format == v1::FORMAT_ROYALE ? v1::STRATEGY_RANDOM : v1::STRATEGY_EVEN;
  for (const Entrant& entrant : plan.entrants) aims_.push_back({entrant.strategy.value_or(usual)});
}

void Targeting::choose(int seat, v1::Strategy strategy, int picked) {
  if (strategy == v1::STRATEGY_UNSPECIFIED || !v1::Strategy_IsValid(strategy)) {
    throw Refusal(v1::ERROR_CODE_INVALID, "match.unknown_strategy",
                  "this server does not know that strategy");
  }
  if (strategy == v1::STRATEGY_MANUAL) {
    if (picked < 0 || picked >= plan_.seats() || !can_hit(seat, picked)) {
      throw Refusal(v1::ERROR_CODE_INVALID, "match.bad_target",
                    "you can aim only at an opponent who is still in");
    }
    aims_[seat].target = picked;
  } else {
    aims_[seat].target.reset();
  }
  aims_[seat].strategy = strategy;
}

std::optional<int> Targeting::pick_victim(int seat, int rows) {
  retarget(seat);
  Aim& aim = aims_[seat];
  const std::optional<int> victim = aim.target;
  if (victim) aims_[*victim].rows_received += rows;
  if (aim.strategy != v1::STRATEGY_MANUAL) aim.target.reset();
  return victim;
}

void Targeting::refresh() {
  for (int seat = 0; seat < plan_.seats(); ++seat) {
    if (boards_[seat].board().is_over()) {
      aims_[seat].target.reset();
    } else {
      retarget(seat);
    }
  }
}

v1::Aim Targeting::aim_of(int seat) const {
  v1::Aim aim;
  aim.set_strategy(aims_[seat].strategy);
  if (aims_[seat].target) aim.set_target_seat(*aims_[seat].target);
  for (int other = 0; other < plan_.seats(); ++other) {
    if (aims_[other].target == seat) aim.add_attacker_seats(other);
  }
  return aim;
}

bool Targeting::can_hit(int seat, int victim) const {
  return !plan_.are_allies(seat, victim) && !boards_[victim].board().is_over();
}

// Every strategy is "the most appealing opponent, and by lot among equals".
int Targeting::priority(int seat, int victim) const {
  const BoardState& board = boards_[victim].board().state();
  switch (aims_[seat].strategy) {
    case v1::STRATEGY_EVEN: return -aims_[victim].rows_received;
    case v1::STRATEGY_ATTACKERS: return aims_[victim].target == seat ? 1 : 0;
    case v1::STRATEGY_KNOCKOUT: return board.stack.height() + board.incoming.rows();
    case v1::STRATEGY_MANUAL: return aims_[seat].target == victim ? 1 : 0;
    default: return 0;
  }
}

void Targeting::retarget(int seat) {
  Aim& aim = aims_[seat];
  if (aim.strategy == v1::STRATEGY_MANUAL && !(aim.target && can_hit(seat, *aim.target))) {
    aim.strategy = v1::STRATEGY_RANDOM;
  }
  // By lot all appeal alike, which spares a royale a look at every pair of seats on each flush.
  if (aim.strategy == v1::STRATEGY_RANDOM && aim.target && can_hit(seat, *aim.target)) return;
  FixedVector<int, max_seats> best;
  int best_priority = std::numeric_limits<int>::min();
  for (int victim = 0; victim < plan_.seats(); ++victim) {
    if (!can_hit(seat, victim) || priority(seat, victim) < best_priority) continue;
    if (priority(seat, victim) > best_priority) best.clear();
    best_priority = priority(seat, victim);
    best.push_back(victim);
  }
  if (aim.target && std::ranges::count(best, *aim.target) > 0) return;
  aim.target = best.empty() ? std::nullopt : std::optional(best[random_.below(best.size())]);
}

}  // namespace linefall::server
