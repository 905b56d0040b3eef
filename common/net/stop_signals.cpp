#include "common/net/stop_signals.hpp"

namespace linefall::net {

void StopSignals::wait() const {
  std::unique_lock lock(mutex_);
  arrival_.wait(lock, [this] { return arrived_ > 0; });
}

bool StopSignals::wait_for(Time time, int count) const {
  std::unique_lock lock(mutex_);
  return arrival_.wait_for(lock, time, [&] { return arrived_ >= count; });
}

void StopSignals::add_arrivals(int count) {
  const std::scoped_lock lock(mutex_);
  arrived_ += count;
  arrival_.notify_all();
}

}  // namespace linefall::net
