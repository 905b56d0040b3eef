// How a match ended, and the way to the next one.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "client/ui/match_menu.hpp"
#include "client/ui/menu_parts.hpp"
#include "client/ui/room_wording.hpp"
#include "client/ui/screens.hpp"
#include "client/ui/wording.hpp"

namespace linefall::client::ui {
namespace {

bool shows_knockouts(const RoundView& round) {
  return round.first_to == 1 && round.seats.size() > 2;
}

TableRow result_row(const RoundView& round, int seat) {
  const v1::RoundEnded::Seat& result = round.result->seats(seat);
  const Pace pace = pace_of(round.seats[seat]);
  const v1::RoundStarted::Seat& player = round.seats[seat].player;
  return {{player.team() == 0 ? player.name()
                              : fmt::format("{}  ·  team {}", player.name(), player.team()),
           ordinal(static_cast<int>(result.match_place())),
           std::to_string(shows_knockouts(round) ? result.knockouts() : result.wins()),
           pace.pieces_per_second, pace.attack_per_minute, std::to_string(result.tally().lines()),
           is_solo(round) ? grouped(static_cast<std::int64_t>(result.tally().score()))
                          : std::to_string(result.rows_sent())},
          std::ranges::count(round.result->match_winner_seats(), seat) > 0};
}

void add_standings(const Scene& scene, const RoundView& round, Page& page) {
  std::vector<int> order(std::min<std::size_t>(round.seats.size(), round.result->seats_size()));
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {},
                           [&](int seat) { return round.result->seats(seat).match_place(); });
  std::vector<TableRow> rows;
  rows.reserve(order.size());
  for (const int seat : order) rows.push_back(result_row(round, seat));
  const std::array<Column, 7> columns{
      {{"Player", is_solo(round) ? 144 : 184},
       {"Place", 48},
       {shows_knockouts(round) ? "KOs" : "Wins", 40, Align::right},
       {"Pieces/s", 72, Align::right},
       {"Attack/min", 80, Align::right},
       {round.well.is_flat() ? "Rows" : "Layers", 56, Align::right},
       {is_solo(round) ? "Score" : "Sent", is_solo(round) ? 96 : 56, Align::right}}};
  add_table(scene, columns, rows, page);
}

}  // namespace

void build_result(const Scene& scene, Page& page) {
  const Connection& connection = *scene.connection;
  const RoundView& round = *connection.round;
  add_heading(scene, outcome_text(round),
              fmt::format("{}   ·   {}   ·   {}", connection.room->name(),
                          clock_text(static_cast<Tick>(round.result->ticks())),
                          next_match_text(connection)),
              page);

  Rect column = controls_area;
  add_again_button(scene, column, page);
  page.add(
      "room", next_control(column),
      Button{"Back to the room", set_field(&Form::dismissed_match, round.match_id), Key::escape});
  page.add("leave", next_control(column), Button{"Leave", leave_command(connection), Key::l});
  add_standings(scene, round, page);
  add_footer(scene, page);
}

}  // namespace linefall::client::ui
