// Lets one thread cut another's sleep short.
#pragma once

#include <condition_variable>
#include <mutex>

#include "common/rules/tick.hpp"

namespace linefall::client::app {

class Wakeup {
 public:
  // If nobody is asleep, the next sleep ends at once.
  void wake() {
    const std::scoped_lock lock(mutex_);
    is_due_ = true;
    condition_.notify_one();
  }

  void sleep_for(Time longest) {
    std::unique_lock lock(mutex_);
    condition_.wait_for(lock, longest, [this] { return is_due_; });
    is_due_ = false;
  }

 private:
  std::mutex mutex_;
  std::condition_variable condition_;
  bool is_due_ = false;
};

}  // namespace linefall::client::app
