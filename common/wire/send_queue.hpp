// One socket's queue of outgoing frames, and its policy for a slow reader.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "common/wire/framing.hpp"
#include "common/wire/limits.hpp"

namespace linefall {

class SendQueue {
 public:
  enum class Verdict : std::uint8_t {
    fine,
    fell_behind,  // Its feed was thrown away, and stays off until a refresh frame is pushed.
    overflowed,   // Close the connection.
  };

  explicit SendQueue(std::size_t feed_limit = max_feed_backlog_bytes) : feed_limit_(feed_limit) {}

  Verdict push(std::span<const Frame> frames);
  bool empty() const { return frames_.empty(); }
  std::size_t bytes() const { return bytes_; }
  // Replaces `bytes` with all that waits, so that it goes out in one write.
  void take(std::string& bytes);

 private:
  void drop_queued_state();

  std::size_t feed_limit_;
  std::vector<Frame> frames_;
  std::size_t bytes_ = 0;
  std::size_t feed_bytes_ = 0;
  bool awaits_refresh_ = false;
  bool is_behind_ = false;  // It fell behind, and has taken nothing since.
};

}  // namespace linefall
