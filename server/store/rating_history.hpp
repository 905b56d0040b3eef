// How a player's two ratings came to be what they are, as far as the public may know.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace linefall::server {

inline constexpr std::size_t max_rating_changes = 200;  // Of each rating.
// Only a player's newest public matches are searched, so that no history takes long to read.
inline constexpr int max_searched_matches = 2000;

struct RatingPoint {
  std::int64_t at_ms = 0;
  double value = 0;
};

// Oldest first: the value before the first change, then the value after each, up to the present
// one. Empty if there is no change to show.
struct RatingHistory {
  std::vector<RatingPoint> flat;
  std::vector<RatingPoint> pit;
};

}  // namespace linefall::server
