// A round's clock, which limits how far a board may lead or lag.
#pragma once

#include <optional>

#include "common/rules/tick.hpp"
#include "linefall/v1/round.pb.h"

namespace linefall::server {

class MatchClock {
 public:
  MatchClock(Time now, Time countdown) : tick_zero_(now + countdown), read_at_(now) {}

  // The server reads the clock at every flush, so a long gap here is the server's own stall.
  void advance(Time now);
  Tick present() const { return tick_at(paused_at_.value_or(read_at_) - tick_zero_); }
  // For a while it is longer by such a stall: input that waited in the server's sockets is not
  // late.
  Tick allowed_trail() const;

  void set_paused(bool paused);
  v1::RoundClock to_wire() const;

 private:
  Time tick_zero_;
  Time read_at_;
  Time grace_{};
  std::optional<Time> paused_at_;
};

}  // namespace linefall::server
