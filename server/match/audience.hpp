// Everyone in a room who sees its matches: live, or behind the spectators' delay.
//
// Under a delay, a player who is knocked out must not see more than a spectator. Their picture
// stops until the delayed broadcast reaches that moment, follows it, and is live again when the
// round ends, unless they have left the match.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "server/match/broadcast.hpp"
#include "server/match/delay_queue.hpp"
#include "server/match/match_plan.hpp"

namespace linefall::server {

class Audience {
 public:
  // Past `max_delayed_bytes` the spectators' boards skip what could not be held.
  explicit Audience(Outbox& outbox, std::size_t max_delayed_bytes = max_delayed_play_bytes)
      : live_(outbox), delayed_(outbox), max_delayed_bytes_(max_delayed_bytes) {}

  void add(MemberId member);
  void remove(MemberId member);
  void note_leaver(MemberId member) { leavers_.insert(member); }
  // The member has a seat in the latest match, and has not been put behind the delay.
  bool plays_live(MemberId member) const;
  // Throws Refusal if there are too many seats.
  void focus(MemberId member, std::vector<int> seats);
  // Replaces a feed that the member's socket threw away.
  void refresh(MemberId member);

  // Call it before the match publishes anything. `members` is everyone who has been added.
  void prepare(const MatchPlan& plan, Time delay, const std::vector<MemberId>& members);
  void publish(FeedEvent event, Time now);
  // Shows the spectators what has waited long enough.
  void flush(Time now);
  const Broadcast& for_spectators() const { return delay_ == Time{} ? live_ : delayed_; }
  bool is_behind() const { return !queue_.empty(); }
  std::size_t delayed_bytes() const { return queue_.bytes(); }

 private:
  struct Knockout {
    std::uint64_t event = 0;  // How many had been queued, with the one that told of it.
    v1::RoundClock stopped_clock;
  };

  void hold_back_knocked_out();
  void return_knocked_out();
  void move_stopped_to_delayed();
  void delay(FeedEvent event, Time now);
  void fit_limit(Report& report);

  Broadcast live_;
  Broadcast delayed_;
  Time delay_{};
  DelayQueue queue_;
  std::size_t max_delayed_bytes_;
  bool has_left_out_feeds_ = false;
  std::uint64_t queued_ = 0;
  std::uint64_t shown_ = 0;
  std::set<MemberId> leavers_;              // Of the latest match.
  std::map<MemberId, Knockout> knockouts_;  // Of the present round, and leavers of earlier ones.
  std::map<MemberId, Broadcast::Focus> stopped_;  // Those of them who are in neither broadcast.
};

}  // namespace linefall::server
