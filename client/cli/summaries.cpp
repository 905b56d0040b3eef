#include "client/cli/summaries.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "client/cli/terminal_text.hpp"
#include "common/text/text.hpp"

namespace linefall::client {
namespace {

std::string verdict_of(const RoundView& round) {
  const std::vector<std::string> winners = winner_names(round);
  if (winners.empty()) return "Nobody wins";
  std::string names;
  for (const std::string& name : winners) names += (names.empty() ? "" : ", ") + printable(name);
  return names + (winners.size() == 1 ? " wins" : " win");
}

}  // namespace

std::vector<PlayerResult> player_results(const RoundView& round) {
  std::vector<PlayerResult> players;
  for (int seat = 0; seat < round.result->seats_size(); ++seat) {
    const v1::RoundEnded::Seat& result = round.result->seats(seat);
    players.push_back({.name = round.seats[seat].player.name(),
                       .place = result.match_place(),
                       .pieces = result.tally().pieces(),
                       .lines = result.tally().lines(),
                       .sent = result.rows_sent(),
                       .received = result.tally().received(),
                       .stack = round.seats[seat].board.stack});
  }
  return players;
}

std::vector<std::string> winner_names(const RoundView& round) {
  std::vector<std::string> names;
  for (const std::uint32_t seat : round.result->match_winner_seats()) {
    names.push_back(round.seats.at(seat).player.name());
  }
  return names;
}

std::string match_summary(const RoundView& round) {
  std::vector<PlayerResult> players = player_results(round);
  std::ranges::stable_sort(players, {}, &PlayerResult::place);
  Table rows{{"PLACE", "NAME", "PIECES", "LINES", "SENT", "RECEIVED"}};
  for (const PlayerResult& player : players) {
    rows.push_back({std::to_string(player.place), player.name, std::to_string(player.pieces),
                    std::to_string(player.lines), std::to_string(player.sent),
                    std::to_string(player.received)});
  }
  return fmt::format("{}{} after {}.\n", aligned(rows), verdict_of(round),
                     clock_text(static_cast<Tick>(round.result->ticks())));
}

std::string format_word(v1::Format format) {
  switch (format) {
    case v1::FORMAT_TEAMS: return "teams";
    case v1::FORMAT_ROYALE: return "royale";
    default: return "free-for-all";
  }
}

std::string room_table(const v1::RoomList& list) {
  Table rows{{"ROOM", "RULES", "FORMAT", "PLAYERS", "WATCHING", "STATE"}};
  for (const v1::RoomSummary& room : list.rooms()) {
    rows.push_back({room.name(), room.preset() + (room.custom_rules() ? " (changed)" : ""),
                    room.mode() == "versus" ? format_word(room.format()) : room.mode(),
                    fmt::format("{}/{}", room.players(), room.seats()),
                    std::to_string(room.spectators()),
                    fmt::format("{}{}", room.playing() ? "playing" : "waiting",
                                room.has_password() ? ", password" : "")});
  }
  return aligned(rows);
}

}  // namespace linefall::client
