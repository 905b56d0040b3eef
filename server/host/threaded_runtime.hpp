// The lobby's Runtime on real threads and the real clock.
//
// Each I/O thread has an event loop of its own, and a strand stays on the loop that it was given.
// So a strand needs no lock, and threads never contend for one queue.
#pragma once

#include <atomic>
#include <deque>

#include "common/net/event_loop.hpp"
#include "server/lobby/runtime.hpp"

namespace linefall::server {

class ThreadedRuntime : public Runtime {
 public:
  ThreadedRuntime(int io_threads, const net::EventLoop::ErrorHandler& on_error);

  Time now() override { return net::steady_now(); }
  std::shared_ptr<TimedStrand> make_strand() override;
  void post_work(Task task) override { worker_.post(std::move(task)); }

  net::EventLoop& loop_for_socket();
  // Whether every I/O thread gets round to a new task within `limit`.
  bool responds_within(Time limit);
  // Joins the threads, and drops every task that has not run.
  void stop();

 private:
  std::deque<net::EventLoop> loops_;
  net::EventLoop worker_;
  // Counted apart, or a steady "two sockets, one room" could put every room on one thread.
  std::atomic<std::size_t> strands_made_ = 0;
  std::atomic<std::size_t> sockets_made_ = 0;
};

}  // namespace linefall::server
