// Does one contender's thinking in the arena, as a level or as an engine, and meters its CPU.
#pragma once

#include <chrono>
#include <memory>

#include "client/cli/arena_plan.hpp"

namespace linefall::client {

class ArenaThinker {
 public:
  // Throws if an engine cannot start or never becomes ready, since no round would mean anything.
  explicit ArenaThinker(const ContenderPlan& plan);

  // Throws arena::Forfeit. An engine that has forfeited is started again for its next question.
  Answer think(const Question& question);
  std::chrono::nanoseconds cpu_time() const { return cpu_time_; }

 private:
  Answer ask_level(const Question& question);
  Answer ask_engine(const Question& question);
  void start_engine();

  std::optional<EngineOptions> options_;
  std::unique_ptr<Engine> engine_;
  std::chrono::nanoseconds cpu_time_{};
  std::chrono::nanoseconds former_engines_time_{};
};

}  // namespace linefall::client
