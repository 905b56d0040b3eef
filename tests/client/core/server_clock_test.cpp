#include "client/core/session/server_clock.hpp"

#include <gtest/gtest.h>

namespace linefall::client {
namespace {

using namespace std::chrono_literals;

class Pinging : public testing::Test {
 protected:
  // Each ping takes `up` to reach the server, and `down` to come back.
  void run(Time length, Time up, Time down) {
    for (const Time end = now + length; now < end; now += 1ms) {
      if (clock.take_ping(now))
        in_flight_.push_back({now, now + up + true_offset, now + up + down});
      for (; !in_flight_.empty() && in_flight_.front().arrival <= now; in_flight_.pop_front()) {
        clock.on_pong(in_flight_.front().sent, in_flight_.front().server_time, now);
      }
      clock.advance(now);
    }
  }
  Time error() const { return *clock.server_time(now) - (now + true_offset); }

  ServerClock clock;
  Time now = 1h;
  Time true_offset = -17min;

 private:
  struct Pong {
    Time sent;
    Time server_time;
    Time arrival;
  };
  std::deque<Pong> in_flight_;
};

TEST_F(Pinging, FindsTheServersClockWithinARoundTrip) {
  EXPECT_FALSE(clock.server_time(now));
  run(310ms, 150ms, 150ms);
  EXPECT_EQ(error(), 0ms);
  EXPECT_EQ(clock.round_trip(), 300ms);
}

TEST_F(Pinging, IsNotMisledByPingsThatWereHeldUp) {
  run(2s, 10ms, 10ms);
  run(5s, 900ms, 10ms);
  EXPECT_EQ(error(), 0ms);
}

TEST_F(Pinging, EasesOutASmallError) {
  run(2s, 110ms, 10ms);
  EXPECT_EQ(error(), 50ms);
  run(1500ms, 10ms, 10ms);
  EXPECT_GT(error(), 15ms);
  EXPECT_LT(error(), 50ms);
  run(3s, 10ms, 10ms);
  EXPECT_EQ(error(), 0ms);
}

TEST_F(Pinging, JumpsAfterASleep) {
  run(5s, 10ms, 10ms);
  true_offset += 1h;
  run(1100ms, 20ms, 20ms);
  EXPECT_EQ(error(), 0ms);
}

}  // namespace
}  // namespace linefall::client
