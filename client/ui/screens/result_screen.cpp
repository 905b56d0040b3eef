// The result screen: how a match ended, and the buttons for the next one.
#include <fmt/format.h>

#include <algorithm>

#include "client/core/round/round_facts.hpp"
#include "client/ui/match/attack_chart.hpp"
#include "client/ui/match/chat.hpp"
#include "client/ui/match/match_menu.hpp"
#include "client/ui/match/round_table.hpp"
#include "client/ui/match/standings.hpp"
#include "client/ui/model/record_wording.hpp"
#include "client/ui/model/room_wording.hpp"
#include "client/ui/model/wording.hpp"
#include "client/ui/screens/caster_screen.hpp"
#include "client/ui/screens/screens.hpp"
#include "client/ui/toolkit/menu_parts.hpp"
#include "common/wire/limits.hpp"

namespace linefall::client::ui {
namespace {

// In a crowd, the player's own row may be many pages down.
std::string own_place_text(const Words& words, const RoundView& round) {
  if (!round.own_seat || round.seats.size() <= 2 || round.result->aborted()) return {};
  const auto place = static_cast<int>(round.result->seats(*round.own_seat).match_place());
  return place > 1 ? words("You came {}", ordinal(words, place)) : "";
}

bool has_round_table(const RoundView& round) {
  return !round.result->summary().round_results().empty() &&
         (round.first_to > 1 || round.result->summary().rounds() > 1);
}

std::string match_length_text(const Words& words, const RoundView& round) {
  const v1::RoundEnded& result = *round.result;
  if (!result.has_summary()) {
    const std::string length = length_text(result.ticks());
    return round.number > 1 ? words("Figures of the last round only, {}", length) : length;
  }
  const v1::SetSummary& summary = result.summary();
  return rounds_text(words, summary.rounds(), summary.ticks());
}

// Null until this match has been saved.
const v1::MatchSaved* saved_match(const Connection& connection) {
  const std::optional<v1::MatchSaved>& saved = connection.records.last_saved;
  return saved && saved->match().id() == connection.round->match_id ? &*saved : nullptr;
}

void add_result_heading(const Scene& scene, Page& page) {
  const Connection& connection = *scene.connection;
  const RoundView& round = *connection.round;
  const Words& words = scene.words;
  std::string change;
  std::string note;
  if (const v1::MatchSaved* saved = saved_match(connection)) {
    change = record_change_text(words, *saved, connection.identity);
    note = unearned_rating_text(words, saved->match(), connection.identity);
  }
  if (change.empty()) change = own_place_text(words, round);
  add_heading(scene, outcome_text(words, round) + (change.empty() ? "" : "   ·   " + change),
              fmt::format("{}   ·   {}   ·   {}", connection.room->name(),
                          match_length_text(words, round), next_match_text(words, connection)),
              page);
  add_note(note, page);
}

void add_result_controls(const Scene& scene, Rect& column, Page& page) {
  const Connection& connection = *scene.connection;
  const RoundView& round = *connection.round;
  const Words& words = scene.words;
  const auto next_box = [&] {
    const Rect box = column.cut_top(28);
    column.cut_top(4);
    return box;
  };
  add_again_button(scene, column, page);
  page.add("room", next_box(),
           Button{words("Back to the room"), set_field(&Form::dismissed_match, round.match_id),
                  Key::escape});
  page.add("leave", next_box(), Button{words("Leave"), leave_command(connection)});
  if (can_cast(connection)) {
    page.add("cast", next_box(), Button{words("Caster view"), start_casting(scene), Key::c});
  }
  if (has_round_table(round)) {
    const bool shows_chart = scene.form.shows_chart;
    page.add("chart", next_box(),
             Button{shows_chart ? words("Show the rounds") : words("Show the chart"),
                    set_field(&Form::shows_chart, !shows_chart)});
  }
  // Its place is kept, so that the chat does not move when the match has been saved.
  const Rect replay = next_box();
  const v1::MatchSaved* saved = saved_match(connection);
  if (saved != nullptr && saved->match().has_replay()) {
    page.add("replay", replay,
             Button{words("Watch the replay"), FetchReplay{round.match_id}, Key::v});
  }
}

// A duel has both players' figures, and a larger match the player's own, or else the winner's.
RoundTable round_table_of(const RoundView& round) {
  RoundTable table{.rounds = round.result->summary().round_results()};
  for (const int seat : seats_by_place(round)) {
    const SeatView& view = round.seats[seat];
    table.players[seat] = {view.player.name(), view.player.team(), name_mark(view)};
    table.shown_seats.push_back(seat);
  }
  if (round.seats.size() > 2) {
    table.shown_seats.resize(1);
    if (round.own_seat) table.shown_seats.front() = *round.own_seat;
  }
  return table;
}

}  // namespace

void build_result(const Scene& scene, Page& page) {
  const RoundView& round = *scene.connection->round;
  add_result_heading(scene, page);
  Rect column = controls_area;
  add_result_controls(scene, column, page);

  Rect below = table_area;
  below.cut_top(add_standings(scene, round, max_seats, table_area, page) + 4 - table_area.y);
  if (has_round_table(round) && !scene.form.shows_chart) {
    add_round_table(scene, round_table_of(round), below, page);
  } else {
    draw_attack_chart(round, below, page);
  }
  if (!scene.connection->is_embedded) add_chat_panel(scene, column, page);
  add_footer(scene, page);
}

}  // namespace linefall::client::ui
