#include "server/net/threaded_runtime.hpp"

#include <chrono>
#include <future>

#include "common/system/cpu_time.hpp"

namespace linefall::server {
namespace {

class LoopStrand : public TimedStrand {
 public:
  explicit LoopStrand(net::EventLoop& loop) : loop_(loop) {}

  void post(Task task) override { loop_.post(std::move(task)); }
  void post_at(Time when, Task task) override { loop_.post_at(when, std::move(task)); }

 private:
  net::EventLoop& loop_;
};

}  // namespace

ThreadedRuntime::ThreadedRuntime(int io_threads, const net::EventLoop::ErrorHandler& on_error,
                                 MoveSearch search_move)
    : search_(std::move(search_move)), worker_(on_error) {
  for (int made = 0; made < io_threads; ++made) loops_.emplace_back(on_error);
}

std::shared_ptr<TimedStrand> ThreadedRuntime::make_strand() {
  return std::make_shared<LoopStrand>(loops_[strands_made_++ % loops_.size()]);
}

std::chrono::nanoseconds ThreadedRuntime::work_time() { return thread_cpu_time(); }

net::EventLoop& ThreadedRuntime::loop_for_socket() {
  return loops_[sockets_made_++ % loops_.size()];
}

bool ThreadedRuntime::responds_within(Time limit) {
  const auto deadline = std::chrono::steady_clock::now() + limit;
  for (net::EventLoop& loop : loops_) {
    const auto reply = std::make_shared<std::promise<void>>();
    const std::future<void> replied = reply->get_future();
    loop.post([reply] { reply->set_value(); });
    if (replied.wait_until(deadline) != std::future_status::ready) return false;
  }
  return true;
}

void ThreadedRuntime::stop() {
  // A task may own things that live on another loop, so none is dropped while any thread runs.
  for (net::EventLoop& loop : loops_) loop.stop();
  worker_.stop();
  for (net::EventLoop& loop : loops_) loop.drop_tasks();
  worker_.drop_tasks();
}

}  // namespace linefall::server
