#include "client/ui/board/figures.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/core/round/countdown.hpp"
#include "client/core/round/round_facts.hpp"
#include "client/ui/model/wording.hpp"
#include "common/rules/pace.hpp"

namespace linefall::client::ui {

std::vector<Figure> figures_under(const Words& words, const RoundView& round, int seat) {
  const SeatView& view = round.seats[seat];
  const Counters& tally = view.board.tally;
  const Pace pace = pace_of(view);
  if (is_solo(round)) {
    return {{pace.pieces_per_second, words("pieces/s")},
            {std::to_string(tally.lines), layers_word(words, round)},
            {grouped(tally.score), words("score")}};
  }
  return {{pace.pieces_per_second, words("pieces/s")},
          {pace.attack_per_minute, words("attack/min")},
          {std::to_string(tally.sent), words("sent")}};
}

std::vector<Figure> figures_beside(const Words& words, const RoundView& round, int seat) {
  const SeatView& view = round.seats[seat];
  const Counters& tally = view.board.tally;
  const auto to_go = [&](int left) {
    return std::vector<Figure>{{std::to_string(std::max(left, 0)), round.well.is_flat()
                                                                       ? words("rows to go")
                                                                       : words("layers to go")}};
  };
  switch (round.rules ? round.rules->mode : Mode::versus) {
    case Mode::sprint: return to_go(sprint_lines - tally.lines);
    case Mode::dig: return to_go(dig_lines - tally.garbage_lines);
    case Mode::marathon:
      return {{std::to_string(level_at(*round.rules, tally.lines)), words("level")}};
    default: break;
  }
  if (round.format != v1::FORMAT_ROYALE) return {};
  return {{fmt::format("{}/{}", count_still_in(round), round.seats.size()), words("still in")},
          {std::to_string(view.standing.knockouts()), words("knockouts")},
          {fmt::format("+{}%", view.standing.badge_percent()), words("badges")}};
}

std::string pace_line(const Words& words, const SeatView& seat) {
  const Pace pace = pace_of(seat);
  return words("{} PPS · {} APM", pace.pieces_per_second, pace.attack_per_minute);
}

int count_still_in(const RoundView& round) {
  const auto is_in = [](const SeatView& seat) { return !seat.standing.out(); };
  return static_cast<int>(std::ranges::count_if(round.seats, is_in));
}

std::string round_clock_text(const Words& words, const RoundView& round) {
  if (is_paused_by_player(round)) return words("Paused");
  if (round.tick < 0) return words("Starting in {}", seconds_to_start(round.tick));
  const bool counts_down = round.rules && round.rules->mode == Mode::ultra;
  return clock_text(counts_down ? ultra_ticks - round.tick + ticks_per_second - 1 : round.tick);
}

}  // namespace linefall::client::ui
