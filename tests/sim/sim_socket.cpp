#include "tests/sim/sim_socket.hpp"

#include <algorithm>
#include <utility>

namespace linefall::sim {

void SimSocket::send(const std::vector<Frame>& frames) {
  if (is_closed()) return;
  for (const Frame& frame : frames) on_server_frame(frame);
  switch (queue_.push(frames)) {
    case SendQueue::Verdict::fine: break;
    case SendQueue::Verdict::overflowed: close(); break;
    case SendQueue::Verdict::fell_behind:
      ++times_fell_behind_;
      session_->on_fell_behind();
      break;
  }
  drain();
}

void SimSocket::close() {
  post([this, self = shared_from_this()] {
    if (const auto line = std::exchange(session_, nullptr)) line->on_closed();
    scheduler_.at(std::max(down_.free_at, scheduler_.now() + model_.round_trip / 2),
                  [self] { self->has_ended_ = self->has_ended_ || !self->is_cut_; });
  });
}

void SimSocket::set_delay(Time round_trip, Time jitter) {
  model_.round_trip = round_trip;
  model_.jitter = jitter;
}

void SimSocket::stall(Time length) {
  for (Way* way : {&up_, &down_}) {
    way->free_at = std::max(way->free_at, scheduler_.now() + length);
    way->last_part.reset();
  }
}

void SimSocket::go_silent() {
  cut();
  scheduler_.at(scheduler_.now() + idle_timeout, [self = shared_from_this()] { self->close(); });
}

void SimSocket::reset() {
  cut();
  scheduler_.at(scheduler_.now() + model_.round_trip / 2, [self = shared_from_this()] {
    self->has_ended_ = true;
    self->close();
  });
}

void SimSocket::set_reading(bool is_reading) {
  is_reading_ = is_reading;
  drain();
}

void SimSocket::drain() {
  if (!is_reading_ || queue_.empty()) return;
  std::string bytes;
  queue_.take(bytes);
  bytes_down_ += bytes.size();
  carry(bytes, down_, [this](Time arrival, Bytes part) {
    scheduler_.at(arrival, [this, self = shared_from_this(), part = std::move(part)] {
      if (is_cut_) return;
      heard_at_ = scheduler_.now();
      on_bytes(*part);
    });
  });
}

void SimSocket::write(const std::string& bytes) {
  carry(bytes, up_, [this](Time arrival, Bytes part) {
    scheduler_.on_server_at(arrival, [self = shared_from_this(), part = std::move(part)] {
      if (!self->is_cut_ && self->session_) self->session_->on_bytes(*part);
    });
  });
}

void SimSocket::carry(const std::string& bytes, Way& way,
                      const std::function<void(Time, Bytes)>& deliver) {
  const auto send_part = [&](std::string part, bool may_merge) {
    const Time jitter{random_() % (model_.jitter.count() + 1)};
    const Time arrival = scheduler_.now() + model_.round_trip / 2 + jitter;
    const Bytes ahead = way.last_part.lock();
    if (may_merge && ahead && arrival < way.free_at) {
      *ahead += part;
      ++merged_reads_;
      return;
    }
    way.free_at = std::max(way.free_at, arrival);
    Bytes shared = std::make_shared<std::string>(std::move(part));
    way.last_part = shared;
    deliver(way.free_at, std::move(shared));
  };
  const std::size_t split = random_() % 4 == 0 ? random_() % bytes.size() : 0;
  if (split > 0) {
    ++split_writes_;
    send_part(bytes.substr(0, split), true);
  }
  send_part(bytes.substr(split), split == 0);
}

}  // namespace linefall::sim
