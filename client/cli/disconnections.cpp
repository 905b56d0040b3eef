#include "client/cli/disconnections.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "client/cli/name_marks.hpp"

namespace linefall::client {

std::optional<int> seconds_until_forfeit(const RoundView& round, int seat, Time server_time) {
  const v1::News::Standing& standing = round.seats[seat].standing;
  if (round.result || standing.out() || !standing.has_held_until_us()) return std::nullopt;
  // Bounded first, so that no time from a server can overflow the arithmetic.
  const Time until = std::clamp<Time>(Time{standing.held_until_us()}, server_time,
                                      server_time + std::chrono::hours{1});
  return static_cast<int>(std::chrono::ceil<std::chrono::seconds>(until - server_time).count());
}

std::vector<std::string> DisconnectionLog::changes(const RoundView& round, Time server_time) {
  const std::pair current(round.match_id, round.number);
  if (std::exchange(round_, current) != current) absent_seats_.clear();
  std::vector<std::string> lines;
  for (int seat = 0; seat < std::ssize(round.seats); ++seat) {
    const SeatView& view = round.seats[seat];
    const std::optional<int> seconds = seconds_until_forfeit(round, seat, server_time);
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
