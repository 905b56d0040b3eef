// Points, which decide the solo modes that are not a race.
#pragma once

#include "common/rules/attack.hpp"

namespace linefall {

inline constexpr int soft_drop_points = 1;
inline constexpr int hard_drop_points = 2;

// `streaks` is as the lock left it, `level` as the lock found it.
int points_for(const Clear& clear, const Streaks& streaks, int level);

constexpr int pit_points_for(int layers, int level) { return 500 * layers * layers * level; }

}  // namespace linefall
