// One thread that runs tasks, timers and sockets' handlers, one at a time.
#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <memory>
#include <thread>

#include "common/rules/tick.hpp"

namespace linefall::net {

// The clock that `post_at` goes by.
Time steady_now();

class IoContext;

class EventLoop {
 public:
  using Task = std::function<void()>;
  using ErrorHandler = std::function<void(const std::exception&)>;

  // `on_error` receives, on the loop, what a task threw. The loop then goes on.
  explicit EventLoop(ErrorHandler on_error);
  EventLoop(const EventLoop&) = delete;
  EventLoop& operator=(const EventLoop&) = delete;
  ~EventLoop();

  // Any thread may post. Tasks run in the order posted, and never inside this call.
  void post(Task task);
  void post_at(Time when, Task task);

  // Waits for the task under way; no other will run. Not to be called on the loop.
  void stop();
  // Once stopped: destroys the tasks that never ran, and so whatever they kept alive.
  void drop_tasks();

  IoContext& context() { return *context_; }

 private:
  std::unique_ptr<IoContext> context_;
  std::atomic<bool> is_stopped_ = false;
  std::thread thread_;
};

}  // namespace linefall::net
