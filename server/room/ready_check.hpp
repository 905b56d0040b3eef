// Decides when a room's next match starts, and with whom.
#pragma once

#include <optional>
#include <vector>

#include "server/match/match_plan.hpp"
#include "server/room/room_setup.hpp"
#include "server/room/roster.hpp"

namespace linefall::server {

bool is_rated(const Setup& setup, const std::vector<Entrant>& entrants);

class ReadyCheck {
 public:
  // The players, if the match should start now. It waits until all are ready, but only for so long
  // once it could do without the others; whoever was idle all that time then loses their seat.
  std::optional<std::vector<Entrant>> poll(Roster& roster, const Setup& setup, Time now);
  // Everyone who has a seat and is there. Throws Refusal if they make no match.
  static std::vector<Entrant> all_seated(const Roster& roster, const Setup& setup);

  std::optional<Time> deadline() const { return deadline_; }
  bool is_timing() const { return deadline_ || pause_until_; }
  void reset() { *this = {}; }
  void pause_until(Time time) { pause_until_ = time; }

 private:
  std::optional<Time> deadline_;
  std::optional<Time> pause_until_;
};

}  // namespace linefall::server
