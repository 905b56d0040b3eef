// Does one contender's thinking in the arena, as a level or as an engine, and meters its CPU.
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

  // Throws Forfeit. An engine that has forfeited is started again for its next question.
  SearchResult search_move(const SearchRequest& question);
  const SearchStats& stats() const { return stats_; }
  // Those of the engine that forfeited last.
  std::vector<std::string> take_last_words() { return std::exchange(last_words_, {}); }

 private:
  SearchResult search_built_in(const SearchRequest& question);
  SearchResult search_engine(const SearchRequest& question);
  void start_engine();
  [[noreturn]] void give_up(const std::exception& cause);

  std::optional<tbp::EngineOptions> options_;
  std::unique_ptr<tbp::Engine> engine_;
  SearchStats stats_;
  SearchStats former_engines_;
  std::vector<std::string> last_words_;
};

}  // namespace linefall::arena
