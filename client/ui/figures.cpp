#include "client/ui/figures.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/ui/wording.hpp"
#include "common/rules/pace.hpp"

namespace linefall::client::ui {

std::vector<Figure> figures_under(const RoundView& round, int seat) {
  const SeatView& view = round.seats[seat];
  const Counters& tally = view.board.tally;
  const Pace pace = pace_of(view);
  if (is_solo(round)) {
    return {{pace.pieces_per_second, "pieces/s"},
            {std::to_string(tally.lines), layers_word(round)},
            {grouped(tally.score), "score"}};
  }
  return {{pace.pieces_per_second, "pieces/s"},
          {pace.attack_per_minute, "attack/min"},
          {std::to_string(tally.sent), "sent"}};
}

std::vector<Figure> figures_beside(const RoundView& round, int seat) {
  const SeatView& view = round.seats[seat];
  const Counters& tally = view.board.tally;
  const auto to_go = [&](int left) {
    return std::vector<Figure>{{std::to_string(std::max(left, 0)), layers_word(round) + " to go"}};
  };
  switch (round.rules ? round.rules->mode : Mode::versus) {
    case Mode::sprint: return to_go(sprint_lines - tally.lines);
    case Mode::dig: return to_go(dig_lines - tally.garbage_lines);
    case Mode::marathon: return {{std::to_string(level_at(*round.rules, tally.lines)), "level"}};
    default: break;
  }
  if (round.format != v1::FORMAT_ROYALE) return {};
  const auto is_in = [](const SeatView& other) { return !other.standing.out(); };
  return {{fmt::format("{}/{}", std::ranges::count_if(round.seats, is_in), round.seats.size()),
           "still in"},
          {std::to_string(view.standing.knockouts()), "knockouts"},
          {fmt::format("+{}%", view.standing.badge_percent()), "badges"}};
}

}  // namespace linefall::client::ui
