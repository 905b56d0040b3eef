// A client's estimate of the server's clock, kept up by pings.
#pragma once

#include <deque>
#include <optional>

#include "common/rules/tick.hpp"

namespace linefall::client {

class ServerClock {
 public:
  // True when a ping should go out now; it then counts as sent.
  bool take_ping(Time now);
  void on_pong(Time sent, Time server_time, Time now);
  // Eases the estimate toward what the pings say, so that play never visibly speeds up or stalls.
  void advance(Time now);

  // Nothing until the first pong.
  std::optional<Time> server_time(Time now) const;
  std::optional<Time> round_trip() const;

 private:
  struct Sample {
    Time offset;  // The server's clock less ours, if the ping took as long each way.
    Time round_trip;
  };

  Time best_offset() const;

  std::deque<Sample> samples_;
  Time offset_{};
  Time advanced_at_{};
  std::optional<Time> pinged_at_;
};

}  // namespace linefall::client
