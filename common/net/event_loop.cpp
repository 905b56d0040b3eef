#include "common/net/event_loop.hpp"

#include <asio/executor_work_guard.hpp>
#include <asio/post.hpp>
#include <asio/steady_timer.hpp>

#include "common/net/asio.hpp"

namespace linefall::net {

using SteadyClock = std::chrono::steady_clock;

Time steady_now() { return std::chrono::floor<Time>(SteadyClock::now().time_since_epoch()); }

EventLoop::EventLoop(ErrorHandler on_error)
    : context_(std::make_unique<IoContext>()), thread_([this, on_error = std::move(on_error)] {
        const auto keep_running = asio::make_work_guard(context_->get_executor());
        while (!context_->stopped()) {
          try {
            context_->run();
          } catch (const std::exception& error) {
            on_error(error);
          }
        }
      }) {}

EventLoop::~EventLoop() {
  stop();
  drop_tasks();
}

void EventLoop::post(Task task) {
  if (!is_stopped_) asio::post(context_->get_executor(), std::move(task));
}

void EventLoop::post_at(Time when, Task task) {
  if (is_stopped_) return;
  using Timer = asio::basic_waitable_timer<SteadyClock, asio::wait_traits<SteadyClock>, Executor>;
  const auto timer = std::make_shared<Timer>(context_->get_executor(), Timer::time_point(when));
  timer->async_wait([timer, task = std::move(task)](std::error_code) { task(); });
}

void EventLoop::stop() {
  is_stopped_ = true;
  context_->stop();
  if (thread_.joinable()) thread_.join();
}

void EventLoop::drop_tasks() { context_->shutdown(); }

}  // namespace linefall::net
