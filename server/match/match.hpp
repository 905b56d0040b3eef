// A match: round after round with the same seats, until a side has won enough of them.
//
// Nobody who is absent wins. A round's result waits for an absent winner, and the next round for
// two sides to be there. A round is played again if its winner never returns, if nobody was there
// when it was decided, or if the server stalled in it.
#pragma once

#include <cstdint>
#include <optional>

#include "linefall/v1/client.pb.h"
#include "server/match/audience.hpp"
#include "server/match/match_plan.hpp"
#include "server/match/match_record.hpp"
#include "server/match/round.hpp"
#include "server/match/set_score.hpp"

namespace linefall::server {

class Match {
 public:
  // Opens the first round at once. Its id is one more than `last_round_id`.
  Match(MatchPlan plan, std::uint32_t last_round_id, const KeyedRandom& random, Audience& audience,
        Outbox& outbox, Time now);
  Match(const Match&) = delete;
  Match& operator=(const Match&) = delete;

  const MatchPlan& plan() const { return plan_; }
  const Round& round() const { return *round_; }
  bool is_over() const { return phase_ == Phase::over; }
  bool has_seat(MemberId member) const { return find_seat(member).has_value(); }
  // Whether only one side would be left without this member.
  bool hangs_on(MemberId member) const;
  // Whether this member's client must be sending input, to an opponent's knowledge.
  bool awaits_input(MemberId member) const;

  // These throw Refusal for a member without a seat.
  void accept(MemberId member, const v1::Input& input, Time now);
  void resend_board(MemberId member);
  void aim(MemberId member, const v1::SetAim& aim);

  // These ignore such a member.
  void leave(MemberId member);
  void go_away(MemberId member);
  void come_back(MemberId member, Time now);
  void set_held_until(MemberId member, std::optional<Time> time);

  void on_bot_result(BotAddress to, SearchResult answer);
  void set_paused(bool paused, Time now);
  void recover_from_stall(Time now);
  void abort(Time now);
  void flush(Time now);
  // Once, when it is over.
  MatchRecord take_record() { return std::move(record_); }

 private:
  enum class Phase : std::uint8_t {
    playing,
    awaiting_winner,  // The round is decided, but has no result yet.
    voided,           // The round will be played again.
    between_rounds,   // The round has its result.
    over,
  };

  std::optional<int> find_seat(MemberId member) const;
  int seat_of(MemberId member) const;
  bool may_open_round(Time now) const;
  void open_round(std::uint32_t id, Time now);
  Phase phase_after_decision() const;
  v1::RoundEnded award_round();
  void enter_phase(Phase phase, Time now);
  void log_result(const v1::RoundEnded& result);

  MatchPlan plan_;
  KeyedRandom random_;
  Audience& audience_;
  Outbox& outbox_;
  SetScore score_;
  MatchRecord record_{plan_};
  std::optional<Round> round_;
  Phase phase_ = Phase::playing;
  Time next_round_at_{};
};

}  // namespace linefall::server
