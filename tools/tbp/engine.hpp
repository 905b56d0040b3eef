// Another program that plays through the Tetris Bot Protocol, and answers as a built-in bot does.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>

#include "common/bot/move_search.hpp"
#include "tools/tbp/engine_faults.hpp"
#include "tools/tbp/engine_log.hpp"

namespace linefall::tbp {

inline constexpr std::chrono::milliseconds default_engine_timeout = std::chrono::seconds{10};

struct EngineOptions {
  enum class Clock : std::uint8_t {
    wall,  // The engine also runs between its turns.
    cpu,   // It runs only in its turns, and what it overspends comes off the next. On Windows a
           // turn is measured by the wall clock. Other systems than that and Linux refuse it.
  };

  // The program and its arguments, with a shell's quotes, `~` and variables, or on Windows with
  // its quotes and %VARIABLES%. No shell runs it.
  std::string command;
  // From telling it of a piece to asking for its move. An engine that starts to think only when
  // asked takes the time that it takes.
  std::chrono::nanoseconds thinking_time{};
  Clock clock = Clock::wall;
  std::chrono::milliseconds reply_timeout = default_engine_timeout;  // For each reply.
  std::shared_ptr<EngineLog> log;                                    // May be null.
};

// Throws std::invalid_argument if the protocol cannot describe a game under `rules`.
void require_engine_support(const Rules& rules);

// One engine plays one board at a time, for any number of rounds. It is spent once it has thrown
// EngineForfeit. Its processes end with this object, or with this program however that ends.
class Engine {
 public:
  // Throws std::invalid_argument if the command cannot be started.
  explicit Engine(const EngineOptions& options);
  ~Engine();

  // Waits until it has accepted the rules, and returns the name that it gave. Throws EngineForfeit.
  std::string await_ready();
  // Reads only the request's serial and board, on which a piece must be falling. The engine keeps
  // its search for as long as the boards follow from its moves. Throws EngineForfeit.
  SearchResult search_move(const SearchRequest& request);
  // Has it stop searching until the next request. Throws EngineForfeit.
  void stop_search();
  // Reads what it has written since, without waiting for more. Throws EngineForfeit.
  void drain_output();
  EngineFaults faults() const;
  // What its processes have used since it became ready. Zero unless the clock is Clock::cpu.
  std::chrono::nanoseconds cpu_time() const;

  // The one call that is safe from another thread. A call that is waiting throws EngineForfeit.
  void kill() const;

 private:
  class Impl;

  std::unique_ptr<Impl> impl_;
};

}  // namespace linefall::tbp
