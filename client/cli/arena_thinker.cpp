#include "client/cli/arena_thinker.hpp"

#include <ctime>

#include "server/arena/bout.hpp"

namespace linefall::client {

ArenaThinker::ArenaThinker(const ContenderPlan& plan) : options_(plan.engine) {
  if (options_) start_engine();
}

Answer ArenaThinker::think(const Question& question) {
  return options_ ? ask_engine(question) : ask_level(question);
}

// The whole program's clock will do, because the arena works on one thread.
Answer ArenaThinker::ask_level(const Question& question) {
  using ClockTicks = std::chrono::duration<std::clock_t, std::ratio<1, CLOCKS_PER_SEC>>;
  const std::clock_t start = std::clock();
  Answer answer = linefall::think(question);
  cpu_time_ += ClockTicks{std::clock() - start};
  return answer;
}

Answer ArenaThinker::ask_engine(const Question& question) {
  try {
    if (!engine_) start_engine();
    Answer answer = engine_->think(question);
    cpu_time_ = former_engines_time_ + engine_->cpu_time();
    return answer;
  } catch (const EngineForfeit& forfeit) {
    engine_.reset();
    former_engines_time_ = cpu_time_;
    throw arena::Forfeit(forfeit.what());
  }
}

void ArenaThinker::start_engine() {
  engine_ = std::make_unique<Engine>(*options_);
  engine_->await_ready();
}

}  // namespace linefall::client
