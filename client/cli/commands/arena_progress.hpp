// Tells a person how far the arena has got: as a bar in a terminal, or else as a rare plain line.
#pragma once

#include <ostream>
#include <string>
#include <string_view>

#include "common/rules/tick.hpp"
#include "tools/arena/series.hpp"

namespace linefall::client {

inline constexpr Time time_between_progress_lines = std::chrono::seconds{10};

class ArenaProgress {
 public:
  ArenaProgress(std::ostream& stream, bool is_terminal, int rounds, Time start)
      : stream_(stream),
        is_terminal_(is_terminal),
        rounds_(rounds),
        start_(start),
        printed_at_(start) {}
  ArenaProgress(const ArenaProgress&) = delete;
  ArenaProgress& operator=(const ArenaProgress&) = delete;
  ~ArenaProgress() { erase(); }

  // `pieces` are those placed so far in the round that is under way.
  void show(const arena::Series& series, int pieces, Time now);
  void print_message(std::string_view text);
  void erase();

 private:
  std::string status(const arena::Series& series, int pieces, Time now);

  std::ostream& stream_;
  bool is_terminal_;
  int rounds_;
  Time start_;
  Time printed_at_;  // When the last plain line was.
  bool is_drawn_ = false;
  int rounds_seen_ = 0;
  Time expected_end_{};
};

}  // namespace linefall::client
