#include "tools/arena/metered_bot.hpp"

#include <ctime>

#include "tools/arena/bot_round.hpp"

namespace linefall::client {

ArenaContender::ArenaContender(const ContenderPlan& plan, std::shared_ptr<EngineLog> log)
    : options_(plan.engine) {
  if (!options_) return;
  options_->log = std::move(log);
  start_engine();
}

SearchResult ArenaContender::search_move(const SearchRequest& question) {
  return options_ ? ask_engine(question) : ask_level(question);
}

// The whole program's clock will do, because the arena works on one thread.
SearchResult ArenaContender::ask_level(const SearchRequest& question) {
  using ClockTicks = std::chrono::duration<std::clock_t, std::ratio<1, CLOCKS_PER_SEC>>;
  const std::clock_t start = std::clock();
  SearchResult answer = linefall::search_move(question);
  record_.cpu_time += ClockTicks{std::clock() - start};
  return answer;
}

SearchResult ArenaContender::ask_engine(const SearchRequest& question) {
  try {
    if (!engine_) start_engine();
    SearchResult answer = engine_->search_move(question);
    record_ = {former_engines_.cpu_time + engine_->cpu_time(),
               former_engines_.lapses + engine_->lapses()};
    return answer;
  } catch (const EngineForfeit& forfeit) {
    last_words_ = forfeit.last_words;
    give_up(forfeit);
  } catch (const std::exception& error) {  // It could not be started again.
    give_up(error);
  }
}

void ArenaContender::give_up(const std::exception& cause) {
  engine_.reset();
  former_engines_ = record_;
  throw arena::Forfeit(cause.what());
}

void ArenaContender::start_engine() {
  engine_ = std::make_unique<Engine>(*options_);
  engine_->await_ready();
}

}  // namespace linefall::client
