// Seeded shuffled bags, for tests that run a board without a server.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "common/bot/split_mix.hpp"
#include "common/rules/board.hpp"

namespace linefall {

class Bags {
 public:
  explicit Bags(std::uint64_t seed) : dice_(seed) {}

  void top_up(Board& board) {
    while (!board.state().queue.full()) {
      if (bag_.empty()) bag_ = shapes_in_play(board.rules());
      std::swap(bag_[dice_.roll(static_cast<int>(bag_.size()))], bag_.back());
      board.deal(bag_.back());
      bag_.pop_back();
    }
  }

 private:
  SplitMix64 dice_;
  std::vector<Shape> bag_;
};

}  // namespace linefall
