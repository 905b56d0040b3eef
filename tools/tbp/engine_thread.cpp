#include "tools/tbp/engine_thread.hpp"

#include <utility>

namespace linefall::tbp {

EngineThread::EngineThread(const EngineOptions& options)
    : engine_(options), thread_([this] {
        try {
          answer_questions();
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
  news_.notify_one();
  thread_.join();
}

std::optional<std::string> EngineThread::name() const {
  const std::scoped_lock lock(mutex_);
  if (failure_) std::rethrow_exception(failure_);
  return name_;
}

void EngineThread::ask(const SearchRequest& question) {
  const std::scoped_lock lock(mutex_);
  question_ = question;
  answer_.reset();
  news_.notify_one();
}

std::optional<SearchResult> EngineThread::take_answer() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(answer_, std::nullopt);
}

EngineFaults EngineThread::lapses() const {
  const std::scoped_lock lock(mutex_);
  return lapses_;
}

void EngineThread::answer_questions() {
  std::string name = engine_.await_ready();
  std::unique_lock lock(mutex_);
  name_ = std::move(name);
  auto last_answered = std::chrono::steady_clock::now();
  while (true) {
    is_waiting_on_engine_ = false;
    const auto has_news = [this] { return question_ || is_closing_; };
    if (!news_.wait_for(lock, engine_listen_interval, has_news)) {
      lock.unlock();
      if (std::chrono::steady_clock::now() - last_answered >= engine_rest_after) engine_.rest();
      engine_.listen();
      lock.lock();
      continue;
    }
    if (is_closing_) return;
    const SearchRequest question = *std::exchange(question_, std::nullopt);
    is_waiting_on_engine_ = true;
    lock.unlock();
    SearchResult answer = engine_.search_move(question);
    lock.lock();
    last_answered = std::chrono::steady_clock::now();
    lapses_ = engine_.lapses();
    if (!question_) answer_ = std::move(answer);
  }
}

}  // namespace linefall::tbp
