// What a round's view makes of absent players, restarts and summaries.
#include "client/core/round/live_round.hpp"

#include <gmock/gmock.h>

#include "common/wire/cells_wire.hpp"
#include "common/wire/wire_error.hpp"

namespace linefall::client {
namespace {

LiveRound watched_duel(std::uint32_t id = 1, std::uint32_t number = 1) {
  v1::RoundStarted started;
  started.set_round_id(id);
  started.set_number(number);
  to_wire(Well{}, *started.mutable_well());
  started.add_seats()->set_member(1);
  started.add_seats()->set_member(2);
  return {started, 3};
}

v1::ServerMessage duel_result() {
  v1::ServerMessage message;
  message.mutable_round_ended()->add_seats();
  message.mutable_round_ended()->add_seats();
  return message;
}

TEST(LiveRound, CountsDownAHeldSeatOnTheServersClockEvenAfterTheRound) {
  using std::chrono::seconds;
  LiveRound round = watched_duel();
  const auto held_at = [&](Time server_time) {
    round.advance({}, server_time, {});
    return round.view().seats[1].held_for;
  };
  round.receive(duel_result(), {});
  v1::ServerMessage news;
  v1::News::Standing& standing = *news.mutable_news()->add_standings();
  standing.set_seat(1);
  standing.set_held_until_us(Time{seconds{130}}.count());
  round.receive(news, {});
  EXPECT_EQ(held_at(seconds{107}), seconds{23});
  EXPECT_EQ(held_at(seconds{131}), seconds{0});
  standing.clear_held_until_us();
  round.receive(news, {});
  EXPECT_FALSE(held_at(seconds{131}));
}

TEST(LiveRound, IsARestartOnlyWithANewIdAndTheSameNumber) {
  const auto is_restart = [](LiveRound round) {
    round.note_restart_of(watched_duel(1, 1));
    return round.view().is_restarted;
  };
  EXPECT_TRUE(is_restart(watched_duel(2, 1)));
  EXPECT_FALSE(is_restart(watched_duel(2, 2)));
  EXPECT_FALSE(is_restart(watched_duel(1, 1)));
}

TEST(LiveRound, RefusesASummaryWithoutTotalsForEverySeat) {
  v1::ServerMessage result = duel_result();
  result.mutable_round_ended()->mutable_summary()->add_totals();
  EXPECT_THROW(watched_duel().receive(result, {}), WireError);
}

}  // namespace
}  // namespace linefall::client
