// An engine on a thread of its own, for a caller that must never wait for it.
#pragma once

#include <condition_variable>
#include <exception>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "tools/tbp/engine.hpp"

namespace linefall::tbp {

// With no question for this long the engine is told to stop, as its search may grow without end.
inline constexpr std::chrono::seconds engine_rest_after{2};
// Between questions its pipes are emptied this often, or it would stall once one is full.
inline constexpr std::chrono::milliseconds engine_listen_interval{10};

class EngineThread {
 public:
  // Throws std::invalid_argument if the command cannot be started.
  explicit EngineThread(const EngineOptions& options);
  ~EngineThread();

  // Nothing until the engine is ready. Throws EngineForfeit once it has forfeited.
  std::optional<std::string> name() const;
  // Only the latest question is answered.
  void ask(const SearchRequest& question);
  std::optional<SearchResult> take_answer();
  EngineFaults lapses() const;

 private:
  void answer_questions();

  Engine engine_;
  mutable std::mutex mutex_;
  std::condition_variable news_;
  std::optional<std::string> name_;
  std::optional<SearchRequest> question_;
  std::optional<SearchResult> answer_;
  EngineFaults lapses_;
  std::exception_ptr failure_;
  bool is_waiting_on_engine_ = true;
  bool is_closing_ = false;
  std::thread thread_;
};

}  // namespace linefall::tbp
