// What sets the bot's levels apart: how fast each plays and how often it misjudges a piece.
#pragma once

#include <array>

#include "common/rules/rules.hpp"

namespace linefall {

struct Skill {
  Thousandths pps = 0;
  int mistake_percent = 0;
};

inline constexpr auto skills_by_level = std::to_array<Skill>({
    {.pps = 500, .mistake_percent = 45},
    {.pps = 900, .mistake_percent = 25},
    {.pps = 1400, .mistake_percent = 12},
    {.pps = 2000, .mistake_percent = 4},
    {.pps = 3000, .mistake_percent = 0},
});

constexpr Skill skill_of(int level) { return skills_by_level.at(level - 1); }

}  // namespace linefall
