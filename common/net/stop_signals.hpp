// SIGINT and SIGTERM as something to wait for. While this exists, they do not end the program.
//
// On Windows they are Ctrl+C and Ctrl+Break. Closing the console counts as two, since the program
// then has only five seconds left.
#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>

#include "common/net/event_loop.hpp"

namespace linefall::net {

class StopSignals {
 public:
  StopSignals();
  ~StopSignals();

  void wait() const;
  // True if `count` of them have ever arrived.
  bool wait_for(Time time, int count = 1) const;

 private:
  class Source;

  void add_arrivals(int count);

  mutable std::mutex mutex_;
  mutable std::condition_variable arrival_;
  int arrived_ = 0;
  std::unique_ptr<Source> source_;
};

}  // namespace linefall::net
