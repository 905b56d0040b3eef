#include "client/cli/output/summaries.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/cli/output/name_marks.hpp"
#include "client/cli/output/standings.hpp"
#include "client/cli/output/terminal_text.hpp"
#include "client/core/round/round_facts.hpp"
#include "common/replay/set_summary.hpp"
#include "common/text/text.hpp"

namespace linefall::client {
namespace {

// With more, a round's row has no room for each player's figures.
constexpr int max_players_in_round_row = 4;

// Those of the last round, if the server has sent no summary.
v1::Figures totals_of(const v1::RoundEnded& result, int seat) {
  if (seat < result.summary().totals_size()) return result.summary().totals(seat);
  return seat_figures(result, seat);
}

std::string joined_names(const std::vector<std::string>& names) {
  return escaped_name(fmt::to_string(fmt::join(names, ", ")));
}

// Has only the columns that mean something in this kind of match.
Table result_table(const RoundView& round) {
  const bool is_versus = solo_mode_of(round).empty();
  const std::vector<int> seats = seats_by_place(round);
  Table rows(1);
  for (const int seat : seats) {
    rows.emplace_back();
    const auto cell = [&](bool is_shown, const char* heading, const auto& value) {
      if (!is_shown) return;
      if (seat == seats.front()) rows.front().emplace_back(heading);
      rows.back().push_back(fmt::to_string(value));
    };
    const v1::RoundEnded::Seat& result = round.result->seats(seat);
    const v1::Figures totals = totals_of(*round.result, seat);
    cell(is_versus, "PLACE", result.match_place());
    cell(true, "NAME", escaped_name(round.seats[seat].player.name()));
    cell(round.format == v1::FORMAT_TEAMS, "TEAM", round.seats[seat].player.team());
    cell(round.first_to > 1, "WINS", result.wins());
    cell(!is_versus, "SCORE", totals.score());
    cell(true, "PIECES", totals.pieces());
    cell(true, "LINES", totals.lines());
    cell(is_versus, "SENT", totals.sent());
    cell(is_versus, "RECEIVED", totals.received());
    cell(seats.size() > 2, "KNOCKOUTS", totals.knockouts());
  }
  return rows;
}

std::string round_winner_text(const RoundView& round, const v1::RoundResult& result) {
  if (result.ended_by() == v1::ENDED_BY_FORFEIT) return "(forfeited)";
  if (result.ended_by() == v1::ENDED_BY_ABORT) return "(stopped)";
  if (result.winner_seats().empty()) return "(drawn)";
  return joined_names(names_of(round, result.winner_seats()));
}

// "88-70", in the order of `seats`.
std::string figure_of_each(const v1::RoundResult& result, const std::vector<int>& seats,
                           std::uint32_t (v1::Figures::*figure)() const) {
  std::vector<std::uint32_t> values;
  for (const int seat : seats) {
    if (seat < result.seats_size()) values.push_back((result.seats(seat).*figure)());
  }
  return fmt::to_string(fmt::join(values, "-"));
}

Table round_table(const RoundView& round) {
  const std::vector<int> seats = seats_by_place(round);
  const bool has_figures = std::ssize(seats) <= max_players_in_round_row;
  Table rows{{"ROUND", "WINNER", "TIME"}};
  if (has_figures) rows.front().insert(rows.front().end(), {"PIECES", "LINES", "SENT"});
  for (const v1::RoundResult& result : round.result->summary().round_results()) {
    rows.push_back({std::to_string(result.number()), round_winner_text(round, result),
                    clock_text(static_cast<Tick>(result.ticks()))});
    if (!has_figures) continue;
    for (const auto figure : {&v1::Figures::pieces, &v1::Figures::lines, &v1::Figures::sent})
      rows.back().push_back(figure_of_each(result, seats, figure));
  }
  return rows;
}

std::string length_of_match(const RoundView& round) {
  const v1::RoundEnded& result = *round.result;
  const int rounds = rounds_played(round);
  if (!result.has_summary()) {
    return rounds > 1 ? fmt::format("{} rounds", rounds)
                      : clock_text(static_cast<Tick>(result.ticks()));
  }
  const std::string time = clock_text(static_cast<Tick>(result.summary().ticks()));
  return rounds > 1 ? fmt::format("{} rounds and {} of play", rounds, time) : time;
}

std::string verdict_of(const RoundView& round) {
  const std::vector<std::string> winners = names_of(round, round.result->match_winner_seats());
  if (const std::string mode = solo_mode_of(round); !mode.empty()) {
    return fmt::format("{} {} {} after {}.", escaped_name(round.seats.front().player.name()),
                       winners.empty() ? "is out of" : "finishes", mode,
                       stopwatch_text(static_cast<Tick>(round.result->ticks())));
  }
  if (winners.empty()) return fmt::format("Nobody wins after {}.", length_of_match(round));
  const bool is_forfeit = round.result->summary().ended_by() == v1::ENDED_BY_FORFEIT;
  return fmt::format("{} {}{} after {}.", joined_names(winners),
                     winners.size() == 1 ? "wins" : "win", is_forfeit ? " by forfeit" : "",
                     length_of_match(round));
}

}  // namespace

std::vector<std::string> names_of(const RoundView& round,
                                  const google::protobuf::RepeatedField<std::uint32_t>& seats) {
  std::vector<std::string> names;
  for (const std::uint32_t seat : seats) {
    if (seat < round.seats.size()) names.push_back(round.seats[seat].player.name());
  }
  return names;
}

int rounds_played(const RoundView& round) {
  return round.result->has_summary() ? static_cast<int>(round.result->summary().rounds())
                                     : round.number;
}

std::string match_summary(const RoundView& round) {
  if (round.result->aborted()) return "The match was stopped, and has no result.\n";
  std::string text = aligned(result_table(round));
  const int listed_rounds = round.result->summary().round_results_size();
  if (listed_rounds > (round.first_to > 1 ? 0 : 1))
    text += '\n' + aligned(round_table(round)) + '\n';
  return text + printable(verdict_of(round)) + '\n';
}

}  // namespace linefall::client
