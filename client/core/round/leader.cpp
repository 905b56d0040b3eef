#include "client/core/round/leader.hpp"

#include <algorithm>
#include <cstdint>
#include <tuple>

namespace linefall::client {
namespace {

constexpr Tick lingering_ticks = 2 * ticks_per_second;

auto claim_of(const SeatView& seat, int head_start = 0) {
  // A sketch has no tally, and the news tells a latecomer only part of the story.
  const auto sent = std::max<std::int64_t>(seat.board.tally.sent, seat.rows_sent_since_joining);
  return std::tuple(!seat.standing.out(), seat.standing.knockouts(), sent + head_start);
}

}  // namespace

bool is_worth_watching(const RoundView& round, int seat) {
  const SeatView& view = round.seats[seat];
  if (view.board.ending) return round.tick - view.board.ending->tick < lingering_ticks;
  // A board in full is a little behind the news of its end.
  return !view.is_out();
}

void update_leader(RoundView& round) {
  const auto best = std::ranges::max_element(round.seats, {},
                                             [](const SeatView& seat) { return claim_of(seat); });
  const SeatView& holder = round.seats[round.leader];
  const bool is_replaced = holder.standing.out()
                               ? !is_worth_watching(round, round.leader) && !best->standing.out()
                               : round.tick - round.leader_since >= min_lead_ticks &&
                                     claim_of(*best) >= claim_of(holder, lead_margin_rows);
  if (round.result && !round.result->winner_seats().empty()) {
    const auto& winners = round.result->winner_seats();
    if (std::ranges::count(winners, round.leader) == 0) round.leader = static_cast<int>(winners[0]);
  } else if (is_replaced) {
    round.leader = static_cast<int>(best - round.seats.begin());
    round.leader_since = round.tick;
  }
}

}  // namespace linefall::client
