#include "tests/sim/cable.hpp"

#include <algorithm>
#include <utility>

namespace linefall::sim {

void Cable::send(const std::vector<Frame>& frames) {
  if (is_closed()) return;
  for (const Frame& frame : frames) on_server_frame(frame);
  switch (queue_.push(frames)) {
    case SendQueue::Verdict::fine: break;
    case SendQueue::Verdict::hopeless: close(); break;
    case SendQueue::Verdict::fell_behind:
      ++times_fell_behind_;
      line_->on_fell_behind();
      break;
  }
  drain();
}

void Cable::close() {
  post([self = shared_from_this()] {
    if (const auto line = std::exchange(self->line_, nullptr)) line->on_closed();
  });
}

void Cable::set_reading(bool is_reading) {
  is_reading_ = is_reading;
  drain();
}

void Cable::drain() {
  if (!is_reading_ || queue_.empty()) return;
  std::string bytes;
  queue_.take(bytes);
  bytes_down_ += bytes.size();
  carry(bytes, down_free_, [this](Time arrival, std::string part) {
    scheduler_.at(arrival, [self = shared_from_this(), part = std::move(part)] {
      if (!self->is_cut_) self->on_bytes(part);
    });
  });
}

void Cable::write(const std::string& bytes) {
  carry(bytes, up_free_, [this](Time arrival, std::string part) {
    scheduler_.on_server_at(arrival, [self = shared_from_this(), part = std::move(part)] {
      if (!self->is_cut_ && self->line_) self->line_->on_bytes(part);
    });
  });
}

void Cable::carry(const std::string& bytes, Time& free_at,
                  const std::function<void(Time, std::string)>& deliver) {
  const auto send_part = [&](std::string part) {
    const Time jitter{random_() % (model_.jitter.count() + 1)};
    free_at = std::max(free_at, scheduler_.now() + model_.round_trip / 2 + jitter);
    deliver(free_at, std::move(part));
  };
  const std::size_t split = random_() % 4 == 0 ? random_() % bytes.size() : 0;
  if (split > 0) send_part(bytes.substr(0, split));
  send_part(bytes.substr(split));
}

}  // namespace linefall::sim
