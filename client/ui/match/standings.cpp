#include "client/ui/match/standings.hpp"

#include <algorithm>
#include <array>

#include "client/core/round/round_facts.hpp"
#include "client/ui/model/wording.hpp"
#include "client/ui/toolkit/menu_parts.hpp"

namespace linefall::client::ui {
namespace {

constexpr int max_roomy_standings = 4;
constexpr int standings_per_page = 6;

bool shows_knockouts(const RoundView& round) {
  return round.first_to == 1 && round.seats.size() > 2;
}

// Over the whole match, or over its last round if the server sent no summary.
v1::Figures totals_of(const RoundView& round, int seat) {
  if (round.result->has_summary()) return round.result->summary().totals(seat);
  const v1::RoundEnded::Seat& result = round.result->seats(seat);
  v1::Figures figures;
  figures.set_ticks(result.has_ending() ? result.ending().tick() : round.result->ticks());
  figures.set_pieces(result.tally().pieces());
  figures.set_attack(result.tally().attack());
  figures.set_lines(result.tally().lines());
  figures.set_score(result.tally().score());
  figures.set_sent(result.rows_sent());
  figures.set_knockouts(result.knockouts());
  return figures;
}

TableRow result_row(const Words& words, const RoundView& round, int seat) {
  const v1::RoundEnded::Seat& result = round.result->seats(seat);
  const v1::Figures totals = totals_of(round, seat);
  const Pace pace = pace_of(totals);
  const v1::RoundStarted::Seat& player = round.seats[seat].player;
  return {.cells = {player.team() == 0 ? player.name()
                                       : words("{}  ·  team {}", player.name(), player.team()),
                    ordinal(words, static_cast<int>(result.match_place())),
                    std::to_string(shows_knockouts(round) ? totals.knockouts() : result.wins()),
                    pace.pieces_per_second, pace.attack_per_minute, std::to_string(totals.lines()),
                    is_solo(round) ? grouped(static_cast<std::int64_t>(totals.score()))
                                   : std::to_string(totals.sent())},
          .is_marked = std::ranges::count(round.result->match_winner_seats(), seat) > 0,
          .name_mark = name_mark(round.seats[seat])};
}

std::array<Column, 7> result_columns(const Words& words, const RoundView& round) {
  const bool is_alone = is_solo(round);
  return {{{words("Player"), is_alone ? 144 : 184, Align::left, true},
           {words("Place"), 48},
           {shows_knockouts(round) ? words("KOs") : words("Wins"), 40, Align::right},
           {words("Pieces/s"), 72, Align::right},
           {words("Attack/min"), 80, Align::right},
           {round.well.is_flat() ? words("Rows") : words("Layers"), 56, Align::right},
           {is_alone ? words("Score") : words("Sent"), is_alone ? 96 : 56, Align::right}}};
}

}  // namespace

int add_standings(const Scene& scene, const RoundView& round, int max_players, const Rect& area,
                  Page& page) {
  std::vector<TableRow> rows;
  for (const int seat : seats_by_place(round)) {
    if (std::ssize(rows) < max_players) rows.push_back(result_row(scene.words, round, seat));
  }
  constexpr int titles_height = 24;
  constexpr int pager_room = 28;
  const auto count = static_cast<int>(rows.size());
  const int row_height = count <= max_roomy_standings ? 36 : 24;
  const int height = titles_height + std::min(count, standings_per_page) * (row_height + 4);
  add_table(scene, result_columns(scene.words, round), rows, page, {},
            {{area.x, area.y, area.width, height + pager_room}, row_height});
  return area.y + height + (count > standings_per_page ? pager_room : 0);
}

}  // namespace linefall::client::ui
