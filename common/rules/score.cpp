#include "common/rules/score.hpp"

#include <array>

namespace linefall {
namespace {

// By spin, then by rows cleared.
constexpr std::array<std::array<int, 5>, 3> clear_points{
    {{0, 100, 300, 500, 800}, {100, 200, 400, 800, 800}, {400, 800, 1200, 1600, 1600}}};
constexpr int combo_step_points = 50;
constexpr int perfect_clear_points = 3500;

}  // namespace

int points_for(const Clear& clear, const Streaks& streaks, int level) {
  int points = clear_points[static_cast<int>(clear.spin)][clear.lines];
  if (clear.lines > 0) {
    if (streaks.b2b >= 1) points += points / 2;
    points += combo_step_points * streaks.combo;
  }
  if (clear.perfect) points += perfect_clear_points;
  return points * level;
}

}  // namespace linefall
