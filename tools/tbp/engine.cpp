#include "tools/tbp/engine.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <csignal>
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
// A ration of CPU is served in slices, and the meter is read after each.
constexpr Duration shortest_slice = 100us;
constexpr Duration longest_slice = 10ms;

Moment wall_now() { return std::chrono::steady_clock::now(); }

std::chrono::milliseconds time_until(Moment moment) {
  return std::max(std::chrono::ceil<std::chrono::milliseconds>(moment - wall_now()), 0ms);
}

}  // namespace

class Engine::Parts {
 public:
  explicit Parts(const EngineOptions& options)
      : options_(options), process_(options.command, options.log) {}

  ~Parts() {
    try {
      process_.send(messages::quit());
      process_.signal(SIGCONT);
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
      process_.signal(SIGSTOP);
      meter_.emplace(process_.group());
    }
    return conversation_.name();
  }

  SearchResult search_move(const SearchRequest& question) {
    await_ready();
    conversation_.pose(question);
    if (conversation_.answer()) return *conversation_.answer();

    // What it overspent is owed, but what it left unused is not saved up.
    allowed_ = std::min(allowed_, used_) + options_.thinking_time;
    let_think(meter_ ? allowed_ - used_ : options_.thinking_time);
    for (Duration more = 500us; !ask(); more *= 2) let_think(more);
    return *conversation_.answer();
  }

  void rest() {
    conversation_.rest();
    send_outgoing();
  }

  void listen() { exchange(0ms); }

  // Whatever the cause of a forfeit, the engine's standard error may explain it.
  template <typename Call>
  auto with_last_words(const Call& call) {
    try {
      return call();
    } catch (EngineForfeit& failure) {
      for (const std::string& line : process_.last_words()) {
        failure.last_words.push_back("engine: " + line);
      }
      throw;
    }
  }

  const EngineFaults& lapses() const { return conversation_.lapses(); }
  Duration cpu_time() const { return used_; }
  void kill() const { process_.signal(SIGKILL); }

 private:
  void let_think(Duration time) {
    if (meter_) {
      serve_cpu(time);
    } else {
      const Moment end = wall_now() + time;
      while (wall_now() < end) exchange(time_until(end));
    }
  }

  // Ends early for an engine that does not think in the background.
  void serve_cpu(Duration ration) {
    const Duration goal = used_ + ration;
    while (goal - used_ >= shortest_slice) {
      send_outgoing();
      process_.signal(SIGCONT);
      std::this_thread::sleep_for(std::min((goal - used_) / threads_, longest_slice));
      exchange(0ms);
      const int busy = meter_->busy_threads();
      freeze();
      if (busy == 0) return;
      threads_ = busy;
    }
  }

  void freeze() {
    process_.signal(SIGSTOP);
    const Moment deadline = wall_now() + time_to_freeze;
    while (meter_->busy_threads() > 0 && wall_now() < deadline) std::this_thread::sleep_for(20us);
    used_ = meter_->used();
  }

  // True if that brought the answer.
  bool ask() {
    conversation_.ask();
    send_outgoing();
    if (meter_) process_.signal(SIGCONT);
    await_reply();
    if (meter_) freeze();
    send_outgoing();
    return conversation_.answer().has_value();
  }

  void await_reply() {
    const Moment deadline = wall_now() + options_.patience;
    while (!conversation_.awaited().empty()) {
      // One more look after the deadline, in case it was this program that stood still.
      const bool is_late = wall_now() >= deadline;
      exchange(time_until(deadline));
      if (is_late && !conversation_.awaited().empty()) {
        forfeit(fmt::format(
            "sent no \"{}\" within {:g} seconds (does it end each line and flush its output?)",
            conversation_.awaited(), std::chrono::duration<double>(options_.patience).count()));
      }
    }
  }

  void exchange(std::chrono::milliseconds wait) {
    send_outgoing();
    const std::vector<std::string> lines = process_.receive(wait);
    // It is stopped at once, or it would think for free while its move is checked.
    if (meter_ && !lines.empty()) process_.signal(SIGSTOP);
    for (const std::string& line : lines) conversation_.hear(line);
    if (meter_ && !lines.empty() && !conversation_.answer()) process_.signal(SIGCONT);
    if (process_.has_closed_output()) {
      process_.signal(SIGCONT);
      forfeit(process_.fate());
    }
  }

  void send_outgoing() {
    for (const std::string& line : conversation_.take_outgoing()) process_.send(line);
  }

  [[noreturn]] void forfeit(const std::string& deed) const {
    std::string text = fmt::format("The engine forfeits: it {}.", deed);
    if (!conversation_.junk().empty()) {
      text += fmt::format(" It wrote \"{}\", which is not JSON.", conversation_.junk());
    }
    throw EngineForfeit(text);
  }

  EngineOptions options_;
  ChildProcess process_;
  Conversation conversation_;
  std::optional<CpuMeter> meter_;
  Duration used_{};
  Duration allowed_{};
  int threads_ = 1;  // That were busy when last seen.
};

Engine::Engine(const EngineOptions& options) : parts_(std::make_unique<Parts>(options)) {}
Engine::~Engine() = default;

std::string Engine::await_ready() {
  return parts_->with_last_words([&] { return parts_->await_ready(); });
}

SearchResult Engine::search_move(const SearchRequest& question) {
  return parts_->with_last_words([&] { return parts_->search_move(question); });
}

void Engine::rest() {
  parts_->with_last_words([&] { parts_->rest(); });
}

void Engine::listen() {
  parts_->with_last_words([&] { parts_->listen(); });
}

EngineFaults Engine::lapses() const { return parts_->lapses(); }
std::chrono::nanoseconds Engine::cpu_time() const { return parts_->cpu_time(); }
void Engine::kill() const { parts_->kill(); }

}  // namespace linefall::tbp
