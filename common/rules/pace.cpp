#include "common/rules/pace.hpp"

#include <array>

namespace linefall {
namespace {

// A row takes (0.8 - 0.007 (level - 1))^(level - 1) seconds.
constexpr std::array<Thousandths, max_level> marathon_gravity{
    1000,  1261,  1619,  2115,  2815,   3817,   5272,   7422,   10652,   15588,
    23269, 35439, 55086, 87418, 141671, 234546, 396812, 686276, 1200000, 1200000};
constexpr int lines_per_level = 10;
constexpr int sudden_death_doubling_seconds = 30;

}  // namespace

int level_at(const Rules& rules, int lines) {
  return rules.mode == Mode::marathon ? std::min(1 + lines / lines_per_level, max_level) : 1;
}

Thousandths solo_gravity(const Rules& rules, int lines) {
  switch (rules.mode) {
    case Mode::marathon: {
      // A piece takes far longer to place in a pit, so there the curve starts from `gravity`.
      const std::int64_t start = rules.is_pit() ? rules.gravity : one_whole;
      const std::int64_t gravity = start * marathon_gravity[level_at(rules, lines) - 1] / one_whole;
      return static_cast<Thousandths>(std::min<std::int64_t>(gravity, max_gravity));
    }
    case Mode::practice: return 0;
    default: return rules.gravity;
  }
}

Thousandths multiplier_at(const Rules& rules, Tick tick) {
  // Only keeps the arithmetic in range: one row at this scale already fills any well.
  constexpr Thousandths highest = 1000 * one_whole;
  if (rules.is_solo()) return rules.attack_multiplier;
  return ramped(rules.attack_multiplier, rules.attack_ramp, rules.attack_ramp_seconds, tick,
                highest);
}

int sudden_death_rows(const Rules& rules, int second) {
  constexpr int most_doublings = 10;
  if (rules.is_solo() || second < rules.sudden_death_seconds) return 0;
  const int doublings = (second - rules.sudden_death_seconds) / sudden_death_doubling_seconds;
  return 1 << std::min(doublings, most_doublings);
}

}  // namespace linefall
