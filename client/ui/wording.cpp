#include "client/ui/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace linefall::client::ui {
namespace {

std::string clear_name(const Placed& lock) {
  constexpr std::array<const char*, 4> alone{"Single", "Double", "Triple", "Quad"};
  constexpr std::array<const char*, 5> after_spin{"", " single", " double", " triple", " quad"};
  if (lock.lines < 0 || lock.lines > std::ssize(alone)) return fmt::format("{} rows", lock.lines);
  if (lock.spin == Spin::none) return lock.lines == 0 ? "" : alone[lock.lines - 1];
  const std::string spin =
      is_playable(lock.shape, {}) ? fmt::format("{}-spin", info_of(lock.shape).name) : "Spin";
  return (lock.spin == Spin::mini ? "Mini " : "") + spin + after_spin[lock.lines];
}

std::string solo_outcome(const RoundView& round) {
  const v1::RoundEnded::Seat& result = round.result->seats(0);
  const Mode mode = round.rules->mode;
  if (mode != Mode::sprint && mode != Mode::dig)
    return grouped(static_cast<std::int64_t>(result.tally().score())) + " points";
  if (round.result->winner_seats().empty()) return "Topped out";
  const auto ticks = static_cast<Tick>(round.result->ticks());
  return fmt::format("{} {} in {}.{:02}", mode == Mode::sprint ? sprint_lines : dig_lines,
                     layers_word(round), clock_text(ticks),
                     ticks % ticks_per_second * 100 / ticks_per_second);
}

}  // namespace

std::string layers_text(int count) {
  return count == 1 ? "1 layer" : fmt::format("{} layers", count);
}

std::string layers_word(const RoundView& round) { return round.well.is_flat() ? "rows" : "layers"; }

std::string grouped(std::int64_t number) { return fmt::to_string(fmt::group_digits(number)); }

std::vector<std::string> names_of(const Placed& lock) {
  std::vector<std::string> names{clear_name(lock)};
  if (lock.perfect) names.emplace_back("Perfect clear");
  if (lock.lines == 0) return names;
  if (lock.streaks.b2b == 1) names.emplace_back("Back-to-back");
  if (lock.streaks.b2b > 1) names.push_back(fmt::format("Back-to-back x{}", lock.streaks.b2b));
  if (lock.streaks.combo > 0) names.push_back(fmt::format("Combo x{}", lock.streaks.combo));
  return names;
}

std::string ordinal(int place) {
  if (place <= 0) return "–";
  constexpr std::array<const char*, 4> suffixes{"th", "st", "nd", "rd"};
  const bool is_teen = place % 100 / 10 == 1;
  return fmt::format("{}{}", place, suffixes[is_teen || place % 10 > 3 ? 0 : place % 10]);
}

std::string clock_text(Tick ticks) {
  const int seconds = std::max(ticks, 0) / ticks_per_second;
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

Pace pace_of(const SeatView& seat) {
  const Tick played = seat.board.ending ? seat.board.ending->tick : seat.tick;
  // Over less than a second, one piece would read as a furious pace.
  const double seconds = static_cast<double>(std::max(played, ticks_per_second)) / ticks_per_second;
  return {fmt::format("{:.2f}", seat.board.tally.pieces / seconds),
          fmt::format("{:.1f}", seat.board.tally.attack / seconds * 60)};
}

std::string outcome_text(const RoundView& round) {
  const v1::RoundEnded& result = *round.result;
  if (result.aborted()) return "The host stopped the match";
  if (is_solo(round)) return solo_outcome(round);
  const auto& winners = result.match_over() ? result.match_winner_seats() : result.winner_seats();
  const char* what = result.match_over() ? "" : " the round";
  if (round.format == v1::FORMAT_TEAMS && !winners.empty()) {
    const unsigned team = round.seats[winners[0]].player.team();
    const bool is_own = round.own_seat && round.seats[*round.own_seat].player.team() == team;
    return is_own ? fmt::format("Your team wins{}", what)
                  : fmt::format("Team {} wins{}", team, what);
  }
  if (round.own_seat && std::ranges::count(winners, *round.own_seat) > 0) {
    return fmt::format("You win{}", what);
  }
  std::vector<std::string> names;
  for (const std::uint32_t seat : winners) {
    if (seat < round.seats.size()) names.push_back(round.seats[seat].player.name());
  }
  if (names.empty()) return "A draw";
  return fmt::format("{} {}{}", fmt::join(names, ", "), names.size() == 1 ? "wins" : "win", what);
}

std::string waiting_text(const v1::RoomState& room) {
  int players = 0;
  std::vector<std::string> unready;
  for (const v1::Member& member : room.members()) {
    if (member.role() != v1::ROLE_PLAYER) continue;
    ++players;
    if (!member.ready()) unready.push_back(member.name());
  }
  const int missing = static_cast<int>(room.setup().min_players()) - players;
  if (room.playing()) return "A match is under way";
  if (missing == 1) return "Waiting for one more player";
  if (missing > 1) return fmt::format("Waiting for {} more players", missing);
  if (unready.size() == 1) return fmt::format("Waiting for {} to be ready", unready.front());
  if (unready.empty()) return "Everyone is ready";
  return fmt::format("Waiting for {} players to be ready", unready.size());
}

}  // namespace linefall::client::ui
