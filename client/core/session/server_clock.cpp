#include "client/core/session/server_clock.hpp"

#include <algorithm>

namespace linefall::client {
namespace {

using std::chrono::milliseconds;

// The first pings come quickly, so that the estimate is good before any countdown ends.
constexpr std::size_t settling_samples = 6;
constexpr Time settling_ping_interval = milliseconds{100};
constexpr Time ping_interval = milliseconds{1000};
constexpr std::size_t kept_samples = 16;
constexpr int easing_divisor = 50;  // Play runs at most 2% fast or slow.
constexpr Time largest_eased_error = milliseconds{150};

}  // namespace

bool ServerClock::take_ping(Time now) {
  const bool is_settling = !samples_.empty() && samples_.size() < settling_samples;
  if (pinged_at_ && now - *pinged_at_ < (is_settling ? settling_ping_interval : ping_interval))
    return false;
  pinged_at_ = now;
  return true;
}

void ServerClock::on_pong(Time sent, Time server_time, Time now) {
  const Time round_trip = now - sent;
  const Sample sample{server_time - sent - round_trip / 2, round_trip};
  // No split of that round trip explains such an error, so one of the clocks slept.
  if (abs(sample.offset - offset_) > round_trip / 2 + largest_eased_error) samples_.clear();
  samples_.push_back(sample);
  if (samples_.size() > kept_samples) samples_.pop_front();
  if (samples_.size() <= settling_samples || abs(best_offset() - offset_) > largest_eased_error) {
    offset_ = best_offset();
  }
}

void ServerClock::advance(Time now) {
  const Time step = (now - advanced_at_) / easing_divisor;
  if (step <= Time{}) return;
  advanced_at_ = now;
  if (!samples_.empty()) offset_ += std::clamp(best_offset() - offset_, -step, step);
}

// The quickest ping had the least time in which to be lopsided.
Time ServerClock::best_offset() const {
  return std::ranges::min(samples_, {}, &Sample::round_trip).offset;
}

std::optional<Time> ServerClock::server_time(Time now) const {
  if (samples_.empty()) return std::nullopt;
  return now + offset_;
}

std::optional<Time> ServerClock::round_trip() const {
  if (samples_.empty()) return std::nullopt;
  return samples_.back().round_trip;
}

}  // namespace linefall::client
