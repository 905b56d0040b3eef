// A series of rounds between the same contenders, and its totals.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "tools/arena/bot_round.hpp"

namespace linefall::arena {

struct Record {
  int wins = 0;
  int forfeits = 0;
  int top_outs = 0;
  std::int64_t pieces = 0;
  std::int64_t lines = 0;
  std::int64_t attack = 0;  // Rows before cancelling.
};

// A share from 0 to 1, and its 95% confidence interval.
struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;
};

// Wilson's, which unlike the normal one stays honest near 0 and 1. There must be a trial.
Estimate wilson_interval(double successes, int trials);

class Series {
 public:
  Series(const Rules& rules, int contenders, std::uint64_t seed, int piece_limit)
      : rules_(rules), seeds_(seed), piece_limit_(piece_limit), records_(contenders) {}

  // Two contenders play each seed twice, with their seats swapped, so that luck cancels out. The
  // result is in the order given. If a contender throws, the round does not count.
  BotRoundResult play_round(std::span<const Contender> contenders);

  int rounds() const { return rounds_; }
  int draws() const { return draws_; }
  std::int64_t ticks() const { return ticks_; }
  const std::vector<Record>& records() const { return records_; }
  bool is_duel() const { return records_.size() == 2; }
  // A draw counts as half a win. There must have been a round.
  Estimate win_rate_of(int contender) const;

 private:
  void count(const BotRoundResult& result);

  Rules rules_;
  SplitMix64 seeds_;
  std::uint64_t seed_ = 0;  // That of the latest round.
  int piece_limit_;
  std::vector<Record> records_;
  int rounds_ = 0;
  int draws_ = 0;
  std::int64_t ticks_ = 0;
};

}  // namespace linefall::arena
