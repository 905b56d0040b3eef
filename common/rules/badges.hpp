// Badges: the attack bonus that knockouts earn in a royale.
#pragma once

#include <algorithm>
#include <array>

namespace linefall {

inline constexpr std::array badge_thresholds{2, 6, 14, 30};
inline constexpr int percent_per_badge = 25;

constexpr int badges_for(int points) {
  return static_cast<int>(std::ranges::upper_bound(badge_thresholds, points) -
                          badge_thresholds.begin());
}

// What badges add to a royale attack.
constexpr int badge_percent(int points) { return percent_per_badge * badges_for(points); }

}  // namespace linefall
