// A built-in bot or an engine in the arena, with its CPU time and faults counted.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "tools/tbp/engine.hpp"

namespace linefall::arena {

struct SearchStats {
  std::chrono::nanoseconds cpu_time{};
  tbp::EngineFaults faults;
};

class MeteredBot {
 public:
  // Throws if an engine cannot start or never becomes ready, since no round would mean anything.
  MeteredBot(std::optional<tbp::EngineOptions> engine, std::shared_ptr<tbp::EngineLog> log);

  // Throws Forfeit. An engine that has forfeited is started again for its next request.
  SearchResult search_move(const SearchRequest& request);
  const SearchStats& stats() const { return stats_; }
  // Those of the engine that forfeited last.
  std::vector<std::string> take_stderr_tail() { return std::exchange(stderr_tail_, {}); }

 private:
  SearchResult search_built_in(const SearchRequest& request);
  SearchResult search_engine(const SearchRequest& request);
  void start_engine();
  [[noreturn]] void give_up(const std::exception& cause);

  std::optional<tbp::EngineOptions> options_;
  std::unique_ptr<tbp::Engine> engine_;
  SearchStats stats_;
  SearchStats former_engines_;
  std::vector<std::string> stderr_tail_;
};

}  // namespace linefall::arena
