#include "tools/tbp/engine_thread.hpp"

#include <utility>

namespace linefall::tbp {

EngineThread::EngineThread(const EngineOptions& options)
    : engine_(options), thread_([this] {
        try {
          serve_requests();
        } catch (const std::exception&) {
          const std::scoped_lock lock(mutex_);
          failure_ = std::current_exception();
        }
      }) {}

EngineThread::~EngineThread() {
  {
    const std::scoped_lock lock(mutex_);
    is_closing_ = true;
    if (is_waiting_on_engine_) engine_.kill();
  }
  wake_.notify_one();
  thread_.join();
}

std::optional<std::string> EngineThread::name() const {
  const std::scoped_lock lock(mutex_);
  if (failure_) std::rethrow_exception(failure_);
  return name_;
}

void EngineThread::ask(const SearchRequest& request) {
  const std::scoped_lock lock(mutex_);
  request_ = request;
  result_.reset();
  wake_.notify_one();
}

std::optional<SearchResult> EngineThread::take_result() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(result_, std::nullopt);
}

EngineFaults EngineThread::faults() const {
  const std::scoped_lock lock(mutex_);
  return faults_;
}

void EngineThread::serve_requests() {
  std::string name = engine_.await_ready();
  std::unique_lock lock(mutex_);
  name_ = std::move(name);
  auto last_result_at = std::chrono::steady_clock::now();
  while (true) {
    is_waiting_on_engine_ = false;
    const auto has_work = [this] { return request_ || is_closing_; };
    if (!wake_.wait_for(lock, engine_drain_interval, has_work)) {
      lock.unlock();
      if (std::chrono::steady_clock::now() - last_result_at >= engine_idle_timeout)
        engine_.stop_search();
      engine_.drain_output();
      lock.lock();
      continue;
    }
    if (is_closing_) return;
    const SearchRequest request = *std::exchange(request_, std::nullopt);
    is_waiting_on_engine_ = true;
    lock.unlock();
    SearchResult result = engine_.search_move(request);
    lock.lock();
    last_result_at = std::chrono::steady_clock::now();
    faults_ = engine_.faults();
    if (!request_) result_ = std::move(result);
  }
}

}  // namespace linefall::tbp
