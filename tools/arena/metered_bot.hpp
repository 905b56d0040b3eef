// Does one contender's thinking in the arena, as a level or as an engine, and meters its CPU.
#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "client/cli/commands/arena_plan.hpp"
#include "client/cli/commands/arena_report.hpp"

namespace linefall::client {

class ArenaContender {
 public:
  // Throws if an engine cannot start or never becomes ready, since no round would mean anything.
  ArenaContender(const ContenderPlan& plan, std::shared_ptr<EngineLog> log);

  // Throws arena::Forfeit. An engine that has forfeited is started again for its next question.
  SearchResult search_move(const SearchRequest& question);
  const ThinkingRecord& record() const { return record_; }
  // Those of the engine that forfeited last.
  std::vector<std::string> take_last_words() { return std::exchange(last_words_, {}); }

 private:
  SearchResult ask_level(const SearchRequest& question);
  SearchResult ask_engine(const SearchRequest& question);
  void start_engine();
  [[noreturn]] void give_up(const std::exception& cause);

  std::optional<EngineOptions> options_;
  std::unique_ptr<Engine> engine_;
  ThinkingRecord record_;
  ThinkingRecord former_engines_;
  std::vector<std::string> last_words_;
};

}  // namespace linefall::client
