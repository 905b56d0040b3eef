#include "server/web/request_queue.hpp"

#include <utility>

#include "common/wire/limits.hpp"
#include "server/http/http_message.hpp"

namespace linefall::server {

RequestQueue::RequestQueue(int threads) {
  threads_.reserve(threads);
  for (int made = 0; made < threads; ++made) threads_.emplace_back([this] { work(); });
}

void RequestQueue::push(const net::Origin& client, Job job) {
  const std::scoped_lock lock(mutex_);
  if (is_stopped_ || waiting_ == max_waiting_requests)
    throw HttpError(status::unavailable, "the server is too busy to answer");
  std::deque<Job>& jobs = jobs_[client.name];
  if (!client.is_exempt() && std::ssize(jobs) >= max_waiting_requests_per_address)
    throw HttpError(status::too_many_requests, "too many requests come from your address");
  if (jobs.empty()) turns_.push_back(client.name);
  jobs.push_back(std::move(job));
  ++waiting_;
  changed_.notify_one();
}

void RequestQueue::stop() {
  {
    const std::scoped_lock lock(mutex_);
    is_stopped_ = true;
  }
  changed_.notify_all();
  for (std::thread& thread : std::exchange(threads_, {})) thread.join();
}

void RequestQueue::work() {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [this] { return is_stopped_ || !turns_.empty(); });
    if (is_stopped_) return;
    const auto found = jobs_.find(turns_.front());
    turns_.pop_front();
    const Job job = std::move(found->second.front());
    found->second.pop_front();
    --waiting_;
    if (found->second.empty()) {
      jobs_.erase(found);
    } else {
      turns_.push_back(found->first);
    }
    lock.unlock();
    job();
    lock.lock();
  }
}

}  // namespace linefall::server
