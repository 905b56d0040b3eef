#include "client/cli/commands/arena_progress.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "common/text/text.hpp"

namespace linefall::client {
namespace {

constexpr int bar_columns = 20;
// Wrapping is off while the bar is drawn, so that a narrow terminal cuts it and does not scroll.
constexpr std::string_view begin_bar = "\r\x1b[?7l";
constexpr std::string_view end_bar = "\x1b[K\x1b[?7h";
constexpr std::string_view erase_bar = "\r\x1b[K";

std::string rough_time(Time time) {
  const auto seconds = std::max(std::chrono::ceil<std::chrono::seconds>(time).count(), {1});
  if (seconds < 120) return fmt::format("{} s", seconds);
  const auto minutes = (seconds + 30) / 60;
  return minutes < 120 ? fmt::format("{} min", minutes) : fmt::format("{} h", (minutes + 30) / 60);
}

}  // namespace

void ArenaProgress::show(const arena::Series& series, int pieces, Time now) {
  const std::string text = status(series, pieces, now);
  if (is_terminal_) {
    std::string bar(bar_columns * series.rounds() / rounds_, '#');
    bar.resize(bar_columns, '.');
    stream_ << fmt::format("{}[{}] {}{}", begin_bar, bar, text, end_bar) << std::flush;
    is_drawn_ = true;
  } else if (now - printed_at_ >= time_between_progress_lines) {
    printed_at_ = now;
    print_message(text);
  }
}

void ArenaProgress::print_message(std::string_view text) {
  erase();
  stream_ << printable(text) + '\n' << std::flush;
}

void ArenaProgress::erase() {
  if (std::exchange(is_drawn_, false)) stream_ << erase_bar << std::flush;
}

std::string ArenaProgress::status(const arena::Series& series, int pieces, Time now) {
  // Judged only as a round ends, or the time left would grow all through each round.
  if (std::exchange(rounds_seen_, series.rounds()) != series.rounds()) {
    expected_end_ = start_ + (now - start_) / series.rounds() * rounds_;
  }
  std::string text = fmt::format("Round {} of {}, piece {}", series.rounds() + 1, rounds_, pieces);
  if (series.is_duel()) {
    text += fmt::format(", wins {}-{}", series.records()[0].wins, series.records()[1].wins);
  }
  if (series.rounds() > 0) text += ", " + rough_time(expected_end_ - now) + " left";
  return text;
}

}  // namespace linefall::client
