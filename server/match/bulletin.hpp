// What a round tells those who watch it. Bulletins hold nobody's secrets, and can wait in a queue.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "common/view/board_diff.hpp"
#include "linefall/v1/round.pb.h"

namespace linefall::server {

struct Opening {
  v1::RoundStarted started;
  std::vector<BoardView> boards;
};

struct BoardFeed {
  int seat = 0;
  Tick next_tick = 0;
  std::vector<BoardDiff> diffs;
};

// One for each flush.
struct Report {
  std::vector<BoardFeed> feeds;
  v1::News news;
  std::optional<v1::RoundEnded> ended;
};

using Bulletin = std::variant<Opening, v1::RoundClock, Report>;

}  // namespace linefall::server
