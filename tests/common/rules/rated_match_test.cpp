// Which matches are rated, and why the others are not.
#include "common/rules/rated_match.hpp"

#include <gtest/gtest.h>

#include <utility>
#include <vector>

namespace linefall {
namespace {

std::pair<Unrated::Reason, int> reason_and_seat(const std::vector<RatedSeat>& seats) {
  const Unrated unrated = why_unrated(seats).value();
  return {unrated.reason, unrated.seat};
}

TEST(RatedMatch, IsADuelBetweenTwoKeysWithNoHandicap) {
  using enum Unrated::Reason;
  const RatedSeat ann{"a"};
  const RatedSeat bob{"b"};
  EXPECT_FALSE(why_unrated(std::vector{ann, bob}));
  EXPECT_EQ(reason_and_seat({ann}).first, not_a_duel);
  EXPECT_EQ(reason_and_seat({ann, bob, {"c"}}).first, not_a_duel);
  EXPECT_EQ(reason_and_seat({ann, ann}).first, same_key);
  EXPECT_EQ(reason_and_seat({ann, {.is_bot = true}}), std::pair(bot, 1));
  EXPECT_EQ(reason_and_seat({{""}, bob}), std::pair(guest, 0));
  EXPECT_EQ(reason_and_seat({ann, {.identity = "b", .attack_percent = 50}}),
            std::pair(handicap, 1));
}

}  // namespace
}  // namespace linefall
