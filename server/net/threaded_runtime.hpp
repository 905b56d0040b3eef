// The Runtime on real threads and the real clock.
//
// Each I/O thread has an event loop of its own, and a strand stays on the loop that it was given.
// So a strand needs no lock, and threads never contend for one queue.
#pragma once

#include <atomic>
#include <deque>
#include <functional>

#include "common/net/event_loop.hpp"
#include "server/base/runtime.hpp"

namespace linefall::server {

using MoveSearch = std::function<SearchResult(const SearchRequest&)>;

class ThreadedRuntime : public Runtime {
 public:
  ThreadedRuntime(int io_threads, const net::EventLoop::ErrorHandler& on_error,
                  MoveSearch search_move = linefall::search_move);

  Time now() override { return net::steady_now(); }
  std::shared_ptr<TimedStrand> make_strand() override;
  void post_work(Task task) override { worker_.post(std::move(task)); }
  void post_work_at(Time when, Task task) override { worker_.post_at(when, std::move(task)); }
  SearchResult search_move(const SearchRequest& search_request) override {
    return search_(search_request);
  }
  std::chrono::nanoseconds work_time() override;

  net::EventLoop& loop_for_socket();
  // Whether every I/O thread gets round to a new task within `limit`.
  bool responds_within(Time limit);
  // Joins the threads, and drops every task that has not run.
  void stop();

 private:
  MoveSearch search_;
  std::deque<net::EventLoop> loops_;
  net::EventLoop worker_;
  // Counted apart, or a steady "two sockets, one room" could put every room on one thread.
  std::atomic<std::size_t> strands_made_ = 0;
  std::atomic<std::size_t> sockets_made_ = 0;
};

}  // namespace linefall::server
