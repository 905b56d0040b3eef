#include "client/cli/summaries.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/cli/standings.hpp"
#include "client/cli/terminal_text.hpp"
#include "client/core/round_facts.hpp"
#include "common/text/text.hpp"

namespace linefall::client {
namespace {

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
    cell(is_versus, "PLACE", result.match_place());
    cell(true, "NAME", round.seats[seat].player.name());
    cell(round.format == v1::FORMAT_TEAMS, "TEAM", round.seats[seat].player.team());
    cell(round.first_to > 1, "WINS", result.wins());
    cell(!is_versus, "SCORE", result.tally().score());
    cell(true, "PIECES", result.tally().pieces());
    cell(true, "LINES", result.tally().lines());
    cell(is_versus, "SENT", result.rows_sent());
    cell(is_versus, "RECEIVED", result.tally().received());
    cell(seats.size() > 2, "KNOCKOUTS", result.knockouts());
  }
  return rows;
}

std::string verdict_of(const RoundView& round) {
  const auto ticks = static_cast<Tick>(round.result->ticks());
  const std::vector<std::string> winners = winner_names(round);
  if (const std::string mode = solo_mode_of(round); !mode.empty()) {
    return fmt::format("{} {} {} after {}.", round.seats.front().player.name(),
                       winners.empty() ? "is out of" : "finishes", mode, stopwatch_text(ticks));
  }
  const std::string length =
      round.number > 1 ? fmt::format("{} rounds", round.number) : clock_text(ticks);
  if (winners.empty()) return fmt::format("Nobody wins after {}.", length);
  return fmt::format("{} {} after {}.", fmt::join(winners, ", "),
                     winners.size() == 1 ? "wins" : "win", length);
}

}  // namespace

std::vector<std::string> winner_names(const RoundView& round) {
  std::vector<std::string> names;
  for (const std::uint32_t seat : round.result->match_winner_seats()) {
    names.push_back(round.seats.at(seat).player.name());
  }
  return names;
}

std::string match_summary(const RoundView& round) {
  if (round.result->aborted()) return "The match was stopped, and has no result.\n";
  return aligned(result_table(round)) + printable(verdict_of(round)) + '\n';
}

}  // namespace linefall::client
