#include "tools/tbp/engine.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <thread>

#include "tools/tbp/child_process.hpp"
#include "tools/tbp/cpu_meter.hpp"
#include "tools/tbp/protocol.hpp"

namespace linefall::tbp {
namespace {

using namespace std::chrono_literals;
using Duration = std::chrono::nanoseconds;
using Moment = std::chrono::steady_clock::time_point;

constexpr Duration time_to_quit = 200ms;
constexpr Duration time_to_freeze = 100ms;
// A budget of CPU is served in slices, and the meter is read after each.
constexpr Duration shortest_slice = 100us;
constexpr Duration longest_slice = 10ms;

Moment wall_now() { return std::chrono::steady_clock::now(); }

std::chrono::milliseconds time_until(Moment moment) {
  return std::max(std::chrono::ceil<std::chrono::milliseconds>(moment - wall_now()), 0ms);
}

}  // namespace

class Engine::Impl {
 public:
  explicit Impl(const EngineOptions& options)
      : options_(options), process_(options.command, options.log) {}

  ~Impl() {
    try {
      process_.send(messages::quit());
      process_.group().resume();
      const Moment deadline = wall_now() + time_to_quit;
      while (!process_.has_closed_output() && wall_now() < deadline) {
        process_.receive(time_until(deadline));
      }
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): it is killed next anyway.
    }
  }

  const std::string& await_ready() {
    await_reply();
    if (options_.clock == EngineOptions::Clock::cpu && !meter_) {
      process_.group().suspend();
      meter_.emplace(process_.group());
    }
    return protocol_.name();
  }

  SearchResult search_move(const SearchRequest& request) {
    await_ready();
    protocol_.begin_search(request);
    if (protocol_.result()) return *protocol_.result();

    // What it overspent is deducted, but what it left unused is not saved up.
    allowed_ = std::min(allowed_, used_) + options_.thinking_time;
    let_search(rations_cpu() ? allowed_ - used_ : options_.thinking_time);
    for (Duration more = 500us; !ask(); more *= 2) let_search(more);
    return *protocol_.result();
  }

  void stop_search() {
    protocol_.stop_search();
    send_outgoing();
  }

  void drain_output() { exchange(0ms); }

  // Whatever the cause of a forfeit, the engine's standard error may explain it.
  template <typename Call>
  auto with_stderr_tail(const Call& call) {
    try {
      return call();
    } catch (EngineForfeit& failure) {
      for (const std::string& line : process_.stderr_tail()) {
        failure.stderr_tail.push_back("engine: " + line);
      }
      throw;
    }
  }

  const EngineFaults& faults() const { return protocol_.faults(); }
  Duration cpu_time() const { return used_; }
  void kill() const { process_.group().kill(); }

 private:
  bool rations_cpu() const { return CpuMeter::can_time_one_turn && meter_.has_value(); }

  void let_search(Duration time) {
    if (rations_cpu()) {
      run_for_cpu_time(time);
    } else {
      if (meter_) process_.group().resume();
      const Moment end = wall_now() + time;
      while (wall_now() < end) exchange(time_until(end));
    }
  }

  // Ends early for an engine that does not think in the background.
  void run_for_cpu_time(Duration budget) {
    const Duration goal = used_ + budget;
    while (goal - used_ >= shortest_slice) {
      send_outgoing();
      process_.group().resume();
      std::this_thread::sleep_for(std::min((goal - used_) / threads_, longest_slice));
      exchange(0ms);
      const int busy = meter_->busy_threads();
      freeze();
      if (busy == 0) return;
      threads_ = busy;
    }
  }

  void freeze() {
    process_.group().suspend();
    const Moment deadline = wall_now() + time_to_freeze;
    while (meter_->busy_threads() > 0 && wall_now() < deadline) std::this_thread::sleep_for(20us);
    used_ = meter_->used();
  }

  // True if that brought the result.
  bool ask() {
    protocol_.ask();
    send_outgoing();
    if (meter_) process_.group().resume();
    await_reply();
    if (meter_) freeze();
    send_outgoing();
    return protocol_.result().has_value();
  }

  void await_reply() {
    const Moment deadline = wall_now() + options_.reply_timeout;
    while (!protocol_.awaited().empty()) {
      // One more look after the deadline, in case it was this program that stood still.
      const bool is_late = wall_now() >= deadline;
      exchange(time_until(deadline));
      if (is_late && !protocol_.awaited().empty()) {
        forfeit(fmt::format(
            "sent no \"{}\" within {:g} seconds (does it end each line and flush its output?)",
            protocol_.awaited(), std::chrono::duration<double>(options_.reply_timeout).count()));
      }
    }
  }

  void exchange(std::chrono::milliseconds wait) {
    send_outgoing();
    const std::vector<std::string> lines = process_.receive(wait);
    // It is stopped at once, or it would think for free while its move is checked.
    if (meter_ && !lines.empty()) process_.group().suspend();
    for (const std::string& line : lines) protocol_.on_line(line);
    if (meter_ && !lines.empty() && !protocol_.result()) process_.group().resume();
    if (process_.has_closed_output()) {
      process_.group().resume();
      forfeit(process_.exit_description());
    }
  }

  void send_outgoing() {
    for (const std::string& line : protocol_.take_outgoing()) process_.send(line);
  }

  [[noreturn]] void forfeit(const std::string& cause) const {
    std::string text = fmt::format("The engine forfeits: it {}.", cause);
    if (!protocol_.junk().empty()) {
      text += fmt::format(" It wrote \"{}\", which is not JSON.", protocol_.junk());
    }
    throw EngineForfeit(text);
  }

  EngineOptions options_;
  ChildProcess process_;
  Protocol protocol_;
  std::optional<CpuMeter> meter_;
  Duration used_{};
  Duration allowed_{};
  int threads_ = 1;  // That were busy when last seen.
};

Engine::Engine(const EngineOptions& options) : impl_(std::make_unique<Impl>(options)) {}
Engine::~Engine() = default;

std::string Engine::await_ready() {
  return impl_->with_stderr_tail([&] { return impl_->await_ready(); });
}

SearchResult Engine::search_move(const SearchRequest& request) {
  return impl_->with_stderr_tail([&] { return impl_->search_move(request); });
}

void Engine::stop_search() {
  impl_->with_stderr_tail([&] { impl_->stop_search(); });
}

void Engine::drain_output() {
  impl_->with_stderr_tail([&] { impl_->drain_output(); });
}

EngineFaults Engine::faults() const { return impl_->faults(); }
std::chrono::nanoseconds Engine::cpu_time() const { return impl_->cpu_time(); }
void Engine::kill() const { impl_->kill(); }

}  // namespace linefall::tbp
