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

// With no request for this long the engine is told to stop, as its search may grow without end.
inline constexpr std::chrono::seconds engine_idle_timeout{2};
// Between requests its pipes are emptied this often, or it would stall once one is full.
inline constexpr std::chrono::milliseconds engine_drain_interval{10};

class EngineThread {
 public:
  // Throws std::invalid_argument if the command cannot be started.
  explicit EngineThread(const EngineOptions& options);
  ~EngineThread();

  // Nothing until the engine is ready. Throws EngineForfeit once it has forfeited.
  std::optional<std::string> name() const;
  // Only the latest request is answered.
  void ask(const SearchRequest& request);
  std::optional<SearchResult> take_result();
  EngineFaults faults() const;

 private:
  void serve_requests();

  Engine engine_;
  mutable std::mutex mutex_;
  std::condition_variable wake_;
  std::optional<std::string> name_;
  std::optional<SearchRequest> request_;
  std::optional<SearchResult> result_;
  EngineFaults faults_;
  std::exception_ptr failure_;
  bool is_waiting_on_engine_ = true;
  bool is_closing_ = false;
  std::thread thread_;
};

}  // namespace linefall::tbp
