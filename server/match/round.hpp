// One round: every board, the clock that bounds them, the garbage between them, and who won.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/rules/placings.hpp"
#include "server/match/feed_event.hpp"
#include "server/match/garbage_router.hpp"
#include "server/match/match_clock.hpp"
#include "server/match/match_plan.hpp"
#include "server/match/outbox.hpp"
#include "server/match/round_history.hpp"
#include "server/match/server_board.hpp"

namespace linefall::server {

class Round {
 public:
  // It sees later changes to `plan`, which must outlive it.
  Round(const MatchPlan& plan, std::uint32_t id, MatchClock clock, KeyedRandom random);
  Round(const Round&) = delete;
  Round& operator=(const Round&) = delete;

  std::uint32_t id() const { return id_; }
  const Board& board_of(int seat) const { return boards_[seat].board(); }
  const AttackStats& attack_stats_of(int seat) const { return router_.attack_stats_of(seat); }
  Opening opening(int number) const;

  // These two throw Refusal.
  void accept(int seat, const v1::Input& input, Time now);
  void aim(int seat, v1::Strategy strategy, int picked);
  void resend_board(int seat) { boards_[seat].resend_state(); }
  // For a player who is back on a new connection, and knows nothing of the round.
  void reintroduce(int seat, Time now);
  // Sends the board as it is, in a round whose clock has stopped.
  void send_board(int seat, Outbox& outbox);
  bool awaits_input(int seat) const { return clock_.present() >= 0 && !board_of(seat).is_over(); }
  // These two are for a bot's seat.
  std::optional<SearchRequest> search_request(int seat);
  void on_bot_result(int seat, SearchResult answer);
  v1::RoundClock set_paused(bool paused, Time now);
  // For good, at the tick of the last flush.
  v1::RoundClock stop_clock();

  void play_until(Time now, Outbox& outbox);
  // Plays until `now`, and sends each player what concerns their own board.
  Report flush(Time now, Outbox& outbox);
  // Adds those that have changed since they were last told.
  void add_standings(v1::News& news);
  bool is_decided() const { return placings_.is_decided(); }
  std::optional<int> winning_side() const { return placings_.winner(); }
  // All but what concerns the match.
  v1::RoundEnded result() const;
  // Once, at the end. It lacks any tape that grew too long.
  v1::Replay::Round take_recording(const v1::RoundEnded& result);

 private:
  void advance(int seat, Outbox& outbox);
  void run(int seat);
  void settle_places();
  void update_player(int seat, Outbox& outbox);
  v1::News::Standing standing_of(int seat) const;

  const MatchPlan& plan_;
  std::uint32_t id_;
  MatchClock clock_;
  Board start_;
  std::vector<ServerBoard> boards_;
  GarbageRouter router_;
  std::vector<int> side_of_seat_;  // Team-mates share a side.
  Placings placings_;
  RoundHistory history_;
  // As last sent, encoded, since the lite messages cannot be compared.
  std::vector<std::string> sent_aims_;
  std::vector<std::string> sent_standings_;
};

}  // namespace linefall::server
