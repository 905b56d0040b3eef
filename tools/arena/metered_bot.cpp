#include "tools/arena/metered_bot.hpp"

#include "common/system/cpu_time.hpp"
#include "tools/arena/bot_round.hpp"

namespace linefall::arena {

MeteredBot::MeteredBot(std::optional<tbp::EngineOptions> engine,
                       std::shared_ptr<tbp::EngineLog> log)
    : options_(std::move(engine)) {
  if (!options_) return;
  options_->log = std::move(log);
  start_engine();
}

SearchResult MeteredBot::search_move(const SearchRequest& request) {
  return options_ ? search_engine(request) : search_built_in(request);
}

SearchResult MeteredBot::search_built_in(const SearchRequest& request) {
  const std::chrono::nanoseconds start = thread_cpu_time();
  SearchResult result = linefall::search_move(request);
  stats_.cpu_time += thread_cpu_time() - start;
  return result;
}

SearchResult MeteredBot::search_engine(const SearchRequest& request) {
  try {
    if (!engine_) start_engine();
    SearchResult result = engine_->search_move(request);
    stats_ = {former_engines_.cpu_time + engine_->cpu_time(),
              former_engines_.faults + engine_->faults()};
    return result;
  } catch (const tbp::EngineForfeit& forfeit) {
    stderr_tail_ = forfeit.stderr_tail;
    give_up(forfeit);
  } catch (const std::exception& error) {  // It could not be started again.
    give_up(error);
  }
}

void MeteredBot::give_up(const std::exception& cause) {
  engine_.reset();
  former_engines_ = stats_;
  throw Forfeit(cause.what());
}

void MeteredBot::start_engine() {
  engine_ = std::make_unique<tbp::Engine>(*options_);
  engine_->await_ready();
}

}  // namespace linefall::arena
