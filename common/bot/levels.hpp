// What sets the bot's levels apart: how fast each plays and how often it misjudges a piece.
#pragma once

#include <array>

#include "common/rules/rules.hpp"

namespace linefall {

inline constexpr int min_bot_level = 1;
inline constexpr int max_bot_level = 5;
inline constexpr int default_bot_level = 3;
inline constexpr int max_bot_nodes = 10'000'000;

struct Skill {
  Thousandths pps = 0;
  int nodes = 0;  // Placements judged for each piece.
  int mistake_percent = 0;
};

inline constexpr auto skills_by_level = std::to_array<Skill>({
    {.pps = 500, .nodes = 1, .mistake_percent = 45},
    {.pps = 900, .nodes = 300, .mistake_percent = 25},
    {.pps = 1400, .nodes = 1'500, .mistake_percent = 12},
    {.pps = 2000, .nodes = 8'000, .mistake_percent = 4},
    {.pps = 3000, .nodes = 50'000, .mistake_percent = 0},
});

constexpr Skill skill_of(int level) { return skills_by_level.at(level - 1); }

}  // namespace linefall
