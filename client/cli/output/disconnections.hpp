// Which players of a round are disconnected, and how long their seats are still held.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "client/core/round/round_view.hpp"

namespace linefall::client {

// Rounded up. Nothing unless the player is disconnected and the board is still in play.
std::optional<int> seconds_until_forfeit(const SeatView& seat, const RoundView& round);

class DisconnectionLog {
 public:
  // A sentence for each player who has dropped or come back since the last call.
  std::vector<std::string> changes(const RoundView& round);

 private:
  std::pair<std::string, int> round_;  // A match, and a round of it.
  std::set<int> absent_seats_;
};

}  // namespace linefall::client
