// The bot's five levels: each one's pace, node budget, skills and rate of mistakes.
#pragma once

#include <array>
#include <cstdint>

#include "common/rules/rules.hpp"

namespace linefall {

inline constexpr int min_bot_level = 1;
inline constexpr int max_bot_level = 5;
inline constexpr int default_bot_level = 3;
inline constexpr int max_bot_nodes = 10'000'000;

enum class Skillset : std::uint8_t {
  clearing,  // Takes each row as it comes, and never holds.
  stacking,  // Builds for four rows at once.
  habits,    // Spins too, but has a favourite way to attack.
  mastery,   // Takes whatever is best.
};

struct Skill {
  Thousandths pps = 0;
  int nodes = 0;  // Placements judged for each piece.
  Skillset skillset = Skillset::clearing;
  int mistake_percent = 0;
  int mistake_rows = 0;  // The most that one costs, in rows of attack. A hole is worth about one.
};

inline constexpr auto skills_by_level = std::to_array<Skill>({
    {.pps = 400,
     .nodes = 1,
     .skillset = Skillset::clearing,
     .mistake_percent = 60,
     .mistake_rows = 12},
    {.pps = 900,
     .nodes = 300,
     .skillset = Skillset::stacking,
     .mistake_percent = 20,
     .mistake_rows = 5},
    {.pps = 1400,
     .nodes = 450,
     .skillset = Skillset::habits,
     .mistake_percent = 12,
     .mistake_rows = 4},
    {.pps = 2000,
     .nodes = 1500,
     .skillset = Skillset::habits,
     .mistake_percent = 5,
     .mistake_rows = 3},
    {.pps = 3000, .nodes = 50'000, .skillset = Skillset::mastery},
});
static_assert(min_bot_level == 1 && skills_by_level.size() == max_bot_level);

constexpr Skill skill_of(int level) { return skills_by_level.at(level - 1); }

}  // namespace linefall
