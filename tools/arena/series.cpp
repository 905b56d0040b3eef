#include "tools/arena/series.hpp"

#include <algorithm>
#include <cmath>

namespace linefall::arena {

Estimate wilson_interval(double successes, int trials) {
  constexpr double z = 1.959964;
  const double share = successes / trials;
  const double centre = (successes + z * z / 2) / (trials + z * z);
  const double reach = z * std::sqrt(successes * (1 - share) + z * z / 4) / (trials + z * z);
  return {share, std::clamp(centre - reach, 0.0, share), std::clamp(centre + reach, share, 1.0)};
}

BotRoundResult Series::play_round(std::span<const Contender> contenders) {
  const bool is_swapped = is_duel() && rounds_ % 2 == 1;
  std::vector<Contender> seated(contenders.begin(), contenders.end());
  if (is_swapped) {
    std::ranges::reverse(seated);
  } else {
    seed_ = seeds_.next();
  }
  BotRoundResult result = play_bot_round(rules_, seated, seed_, piece_limit_);
  if (is_swapped) {
    std::ranges::reverse(result.sides);
    if (result.winner) result.winner = 1 - *result.winner;
  }
  count(result);
  return result;
}

Estimate Series::win_rate_of(int contender) const {
  return wilson_interval(records_[contender].wins + draws_ / 2.0, rounds_);
}

void Series::count(const BotRoundResult& result) {
  ++rounds_;
  ticks_ += result.ticks;
  if (result.winner) {
    ++records_[*result.winner].wins;
  } else if (is_duel()) {
    ++draws_;
  }
  for (std::size_t contender = 0; contender < records_.size(); ++contender) {
    const BotRoundResult::Side& side = result.sides.at(contender);
    Record& record = records_[contender];
    if (side.ending == EndReason::forfeit) {
      ++record.forfeits;
    } else if (side.ending && side.ending != EndReason::finished) {
      ++record.top_outs;
    }
    record.pieces += side.counters.pieces;
    record.lines += side.counters.lines;
    record.attack += side.counters.attack;
  }
}

}  // namespace linefall::arena
