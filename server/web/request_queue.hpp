// Runs the requests that wait or take time on threads of its own, so that no match waits for one.
// Addresses take turns, so one cannot hold up the others. Safe to call from any thread.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "common/net/origin.hpp"

namespace linefall::server {

class RequestQueue {
 public:
  using Job = std::function<void()>;  // It must not throw.

  explicit RequestQueue(int threads);
  RequestQueue(const RequestQueue&) = delete;
  RequestQueue& operator=(const RequestQueue&) = delete;
  ~RequestQueue() { stop(); }

  // Throws HttpError if too many are waiting.
  void push(const net::Origin& client, Job job);
  // Waits for the jobs under way. No other will run.
  void stop();

 private:
  void work();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::map<std::string, std::deque<Job>> jobs_;  // By address.
  std::deque<std::string> turns_;                // Each of those addresses, once.
  int waiting_ = 0;
  bool is_stopped_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace linefall::server
