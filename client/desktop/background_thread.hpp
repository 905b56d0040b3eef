// A thread that sleeps between its steps, and that another can wake or stop.
#pragma once

#include <condition_variable>
#include <functional>
#include <future>
#include <mutex>

#include "common/rules/tick.hpp"

namespace linefall::client::app {

class BackgroundThread {
 public:
  // `body` must return once `sleep_for` gives false.
  explicit BackgroundThread(const std::function<void(BackgroundThread&)>& body)
      : result_(std::async(std::launch::async, body, std::ref(*this))) {}
  ~BackgroundThread() { signal(is_stopping_); }

  // If it is not asleep, its next sleep ends at once.
  void wake() { signal(is_woken_); }

  // Throws whatever has ended the body, if anything has.
  void check() {
    if (result_.wait_for(Time::zero()) == std::future_status::ready) result_.get();
  }

  // For the body.
  bool sleep_for(Time longest) {
    std::unique_lock lock(mutex_);
    condition_.wait_for(lock, longest, [this] { return is_woken_ || is_stopping_; });
    is_woken_ = false;
    return !is_stopping_;
  }

 private:
  void signal(bool& flag) {
    const std::scoped_lock lock(mutex_);
    flag = true;
    condition_.notify_one();
  }

  std::mutex mutex_;
  std::condition_variable condition_;
  bool is_woken_ = false;
  bool is_stopping_ = false;
  std::future<void> result_;  // Its destructor waits for the thread.
};

}  // namespace linefall::client::app
