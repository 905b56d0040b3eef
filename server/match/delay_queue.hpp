// Feed events that wait out the spectators' delay, encoded and compressed.
#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>

#include "common/wire/framing.hpp"
#include "common/wire/limits.hpp"
#include "linefall/v1/server.pb.h"
#include "server/match/feed_event.hpp"

namespace linefall::server {

class DelayQueue {
 public:
  void push(const FeedEvent& event, Time due);
  // The oldest, if it is due.
  std::optional<FeedEvent> pop(Time now);

  bool empty() const { return due_times_.empty(); }
  // Without the block that is being written and the one that is being read.
  std::size_t bytes() const { return block_bytes_; }

 private:
  void write(const Opening& opening);
  void write(const v1::RoundClock& clock);
  void write(const Report& report);
  void append(const v1::ServerMessage& message);
  v1::ServerMessage read_message();

  std::deque<Time> due_times_;
  // One stream of frames runs through these three, oldest first.
  FrameReader reader_{max_server_frame_bytes};
  std::deque<std::string> blocks_;
  std::string open_block_;
  std::size_t block_bytes_ = 0;
  Well written_well_;
  Well read_well_;
};

}  // namespace linefall::server
