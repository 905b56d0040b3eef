#include "common/wire/send_queue.hpp"

#include <algorithm>
#include <utility>

namespace linefall {
namespace {

void promote_if_spare(Frame& frame) {
  if (frame.kind == Frame::Kind::spare) frame.kind = Frame::Kind::essential;
}

}  // namespace

SendQueue::Verdict SendQueue::push(std::span<const Frame> frames) {
  for (const Frame& frame : frames) {
    if (frame.kind == Frame::Kind::refresh) awaits_refresh_ = false;
    if (frame.kind == Frame::Kind::feed) {
      if (awaits_refresh_) continue;
      feed_bytes_ += frame.bytes->size();
    }
    if (frame.kind == Frame::Kind::state) drop_queued_state();
    bytes_ += frame.bytes->size();
    frames_.push_back(frame);
    if (awaits_refresh_) promote_if_spare(frames_.back());
  }
  if (bytes_ > max_send_queue_bytes) return Verdict::overflowed;
  if (feed_bytes_ <= feed_limit_) return Verdict::fine;
  if (is_behind_) return Verdict::overflowed;

  std::erase_if(frames_, [](const Frame& frame) { return frame.kind == Frame::Kind::feed; });
  for (Frame& frame : frames_) promote_if_spare(frame);
  bytes_ -= std::exchange(feed_bytes_, 0);
  awaits_refresh_ = true;
  is_behind_ = true;
  return Verdict::fell_behind;
}

void SendQueue::drop_queued_state() {
  const auto queued = std::ranges::find(frames_, Frame::Kind::state, &Frame::kind);
  if (queued == frames_.end()) return;
  bytes_ -= queued->bytes->size();
  frames_.erase(queued);
}

void SendQueue::take(std::string& bytes) {
  bytes.clear();
  for (const Frame& frame : frames_) {
    if (frame.kind != Frame::Kind::spare) bytes += *frame.bytes;
  }
  frames_.clear();
  bytes_ = 0;
  feed_bytes_ = 0;
  is_behind_ = false;
}

}  // namespace linefall
