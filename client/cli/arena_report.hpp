// The arena's figures, for a person and for a script.
#pragma once

#include <chrono>
#include <span>
#include <string>

#include "client/cli/arena_plan.hpp"
#include "server/arena/series.hpp"

namespace linefall::client {

struct ArenaReport {
  const ArenaPlan& plan;
  const arena::Series& series;
  std::span<const std::chrono::nanoseconds> cpu_times;  // By contender, in the rounds that count.

  // Each ends with a newline.
  std::string text() const;
  std::string json() const;
};

}  // namespace linefall::client
