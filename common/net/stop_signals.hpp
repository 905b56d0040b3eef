// SIGINT and SIGTERM as something to wait for. While this exists, they do not end the program.
#pragma once

#include <future>
#include <memory>

#include "common/net/event_loop.hpp"

namespace linefall::net {

class StopSignals {
 public:
  StopSignals();
  ~StopSignals();

  void wait() const { arrival_.wait(); }
  // True if one has ever arrived.
  bool wait_for(Time time) const { return arrival_.wait_for(time) == std::future_status::ready; }

 private:
  class SignalSet;

  std::promise<void> promise_;
  std::future<void> arrival_ = promise_.get_future();
  EventLoop loop_;
  std::unique_ptr<SignalSet> signals_;
};

}  // namespace linefall::net
