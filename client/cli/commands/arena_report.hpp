// The arena's figures, for a person and for a script.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "client/cli/commands/arena_plan.hpp"
#include "tools/arena/metered_bot.hpp"
#include "tools/arena/series.hpp"

namespace linefall::client {

struct ArenaReport {
  const ArenaPlan& plan;
  const arena::Series& series;
  std::span<const arena::SearchStats> search_stats;  // By contender, in the rounds that count.

  // Each ends with a newline.
  std::string text() const;
  std::string json() const;
  // What makes an engine's figures less than they seem.
  std::vector<std::string> warnings() const;
};

}  // namespace linefall::client
