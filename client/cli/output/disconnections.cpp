#include "client/cli/output/disconnections.hpp"

#include <fmt/core.h>

#include "client/cli/output/name_marks.hpp"

namespace linefall::client {

std::optional<int> seconds_until_forfeit(const SeatView& seat, const RoundView& round) {
  if (round.result || seat.standing.out() || !seat.held_for) return std::nullopt;
  return static_cast<int>(std::chrono::ceil<std::chrono::seconds>(*seat.held_for).count());
}

std::vector<std::string> DisconnectionLog::changes(const RoundView& round) {
  const std::pair current(round.match_id, round.number);
  if (std::exchange(round_, current) != current) absent_seats_.clear();
  std::vector<std::string> lines;
  for (int seat = 0; seat < std::ssize(round.seats); ++seat) {
    const SeatView& view = round.seats[seat];
    const std::optional<int> seconds = seconds_until_forfeit(view, round);
    if (seconds && absent_seats_.insert(seat).second) {
      lines.push_back(fmt::format("Disconnected: {}, who has {} s to come back.",
                                  escaped_name(view.player.name()), *seconds));
    } else if (!seconds && absent_seats_.erase(seat) > 0 && !view.standing.out() && !round.result) {
      lines.push_back(fmt::format("Back in play: {}.", escaped_name(view.player.name())));
    }
  }
  return lines;
}

}  // namespace linefall::client
