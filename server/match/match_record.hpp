// What is left of a match once it is over, and how that is gathered round by round.
#pragma once

#include <chrono>
#include <string>

#include "linefall/v1/replay.pb.h"

namespace linefall::server {

struct MatchPlan;

struct MatchRecord {
  MatchRecord() = default;
  explicit MatchRecord(const MatchPlan& plan);

  void add_round(v1::Replay::Round round);
  void drop_tapes();

  const v1::RoundEnded& last_result() const { return replay.rounds().rbegin()->result(); }
  // A match that is stopped between two rounds never gets a last result.
  bool is_aborted() const { return last_result().aborted() || !last_result().match_over(); }
  // False for a solo game that was restarted, as racers do every few seconds; and for one that was
  // given up, or a match that was stopped, before its first piece.
  bool is_worth_keeping() const;

  v1::Replay replay;
  // False if the match outgrew a replay's limits. Its rounds then hold only their results.
  bool has_tapes = true;
  std::string room;
  bool is_public = false;  // It was rated, or its room was listed and had no password.
  // The spectators' delay. For this long after its end, only its players may learn of it.
  std::chrono::seconds embargo{};
  bool has_custom_rules = false;
  bool is_rated = false;  // It was to be rated, as it is unless it was aborted.
};

}  // namespace linefall::server
