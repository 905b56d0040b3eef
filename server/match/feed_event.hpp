// The events that a round sends its spectators. They hold no hidden information, and can be queued.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "common/view/board_diff.hpp"
#include "linefall/v1/server.pb.h"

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

v1::ServerMessage feed_message(const BoardFeed& feed, const Well& well);
BoardFeed feed_from(const v1::Feed& feed, const Well& well);

// One for each flush.
struct Report {
  std::vector<BoardFeed> feeds;
  std::optional<v1::Keyframes> boards;  // Every board anew, in place of feeds that were left out.
  v1::News news;
  std::optional<v1::RoundEnded> ended;
};

using FeedEvent = std::variant<Opening, v1::RoundClock, Report>;

}  // namespace linefall::server
