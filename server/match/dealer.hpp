// Deals one board's pieces, in shuffled bags.
#pragma once

#include <utility>
#include <vector>

#include "common/rules/piece.hpp"
#include "server/match/keyed_random.hpp"

namespace linefall::server {

class Dealer {
 public:
  Dealer(const Rules& rules, const KeyedRandom& random)
      : bag_(shapes_in_play(rules)), random_(random) {}

  // Draws without replacement, by moving each drawn shape behind those that are left.
  Shape next() {
    if (left_ == 0) left_ = static_cast<int>(bag_.size());
    const int drawn = random_.below(left_);
    std::swap(bag_[drawn], bag_[--left_]);
    return bag_[left_];
  }

 private:
  std::vector<Shape> bag_;
  int left_ = 0;
  KeyedRandom random_;
};

}  // namespace linefall::server
