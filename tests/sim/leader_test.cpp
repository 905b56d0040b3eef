// Whom a spectator's view follows.
#include "client/core/round/leader.hpp"

#include "tests/sim/duel.hpp"

namespace linefall::sim {
namespace {

int leader_at(Tick tick, client::RoundView& round) {
  round.tick = tick;
  client::update_leader(round);
  return round.leader;
}

TEST(Leader, ChangesOnlyForAClearLeadAndNotTwiceInAMoment) {
  client::RoundView round{.seats = std::vector<client::SeatView>(3)};
  round.seats[1].board.tally.sent = client::lead_margin_rows - 1;
  EXPECT_EQ(leader_at(600, round), 0);
  round.seats[1].rows_sent_since_joining = client::lead_margin_rows;
  EXPECT_EQ(leader_at(600, round), 1);
  round.seats[2].standing.set_knockouts(1);
  EXPECT_EQ(leader_at(599 + client::min_lead_ticks, round), 1);
  EXPECT_EQ(leader_at(600 + client::min_lead_ticks, round), 2);
}

TEST(Leader, IsSeenToTopOutAndThenGivesWay) {
  client::RoundView round{.seats = std::vector<client::SeatView>(3)};
  round.seats[0].standing.set_knockouts(5);
  round.seats[0].standing.set_out(true);
  round.seats[0].board.ending = Ending{60};
  EXPECT_EQ(leader_at(179, round), 0);
  EXPECT_EQ(leader_at(180, round), 1);
}

TEST(Leader, OfACrowdOutOfFocusIsFoundFromTheNewsAndEndsAsTheWinner) {
  World world;
  SimClient& host = world.player("host", setup_for(10, {{"sudden_death_seconds", "15"}}));
  host.ask(requests::set_role(v1::ROLE_SPECTATOR));
  host.ask(requests::add_bot(1, one_whole / 2, 9));
  host.ask(requests::add_bot(5, 4 * one_whole, 1));
  host.ask(requests::start_match());
  world.run_until([&] { return host.has_reached(0) && host.round().leader == 9; });
  EXPECT_FALSE(host.round().result);
  world.finish({&host});
  EXPECT_THAT(host.round().result->winner_seats(), ElementsAre(host.round().leader));
}

}  // namespace
}  // namespace linefall::sim
