// Random numbers that nobody can predict without the key, however many of them they have seen.
// An ordinary generator would give away its state, and so every later piece, within a few bags.
#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace linefall::server {

class KeyedRandom {
 public:
  using Key = std::array<std::uint8_t, 32>;

  explicit KeyedRandom(const Key& key) : key_(key) {}

  // An independent generator. A copy, in contrast, repeats this one.
  KeyedRandom fork() { return KeyedRandom(next_block()); }
  // From 0 to `bound` - 1.
  int below(int bound);
  std::uint64_t word();
  std::string bytes(int count);

 private:
  Key next_block();
  std::uint8_t next_byte();

  Key key_;
  std::uint64_t blocks_made_ = 0;
  Key block_{};
  std::size_t bytes_left_ = 0;
};

}  // namespace linefall::server
