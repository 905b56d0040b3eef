// The arena's figures, for a person and for a script.
#pragma once

#include <chrono>
#include <span>
#include <string>
#include <vector>

#include "client/cli/commands/arena_plan.hpp"
#include "tools/arena/series.hpp"

namespace linefall::client {

struct ThinkingRecord {
  std::chrono::nanoseconds cpu_time{};
  EngineFaults lapses;
};

struct ArenaReport {
  const ArenaPlan& plan;
  const arena::Series& series;
  std::span<const ThinkingRecord> thinking;  // By contender, in the rounds that count.

  // Each ends with a newline.
  std::string text() const;
  std::string json() const;
  // What makes an engine's figures less than they seem.
  std::vector<std::string> warnings() const;
};

}  // namespace linefall::client
