// Who wins: by the boards' own ticks, whatever the links do.
#include "server/match/set_score.hpp"
#include "tests/sim/duel.hpp"

namespace linefall::sim {
namespace {

constexpr LinkModel quick_link{10ms};
constexpr LinkModel slow_link{400ms};

class EitherSeatSlow : public testing::TestWithParam<bool> {
 protected:
  static Duel duel_with(const v1::RoomSetup& setup) {
    return GetParam() ? Duel(setup, slow_link, quick_link) : Duel(setup, quick_link, slow_link);
  }
};

TEST_P(EitherSeatSlow, ToppingOutOnOneTickIsADraw) {
  Duel duel = duel_with(setup_for(2));
  duel.ann.session().set_driver(stacking_up());
  duel.bob.session().set_driver(stacking_up());
  duel.start();
  duel.world.run_until([&] { return !duel.ann.round_results.empty(); });
  const v1::RoundEnded& result = duel.ann.round_results[0];
  EXPECT_EQ(result.seats(0).ending().tick(), result.seats(1).ending().tick());
  EXPECT_THAT(result.winner_seats(), IsEmpty());
  EXPECT_FALSE(result.match_over());
}

TEST_P(EitherSeatSlow, OneTickLongerWins) {
  Duel duel = duel_with(setup_for(2));
  duel.ann.session().set_driver(stacking_up(1));
  duel.bob.session().set_driver(stacking_up(0));
  duel.start();
  duel.finish();
  EXPECT_THAT(winners_of(duel.bob.matches[0]), ElementsAre("ann"));
}

// Two copies of one bot, dealt the same pieces, make the same clear on the same tick.
TEST_P(EitherSeatSlow, FourRowsSentByBothOnOneTickCancel) {
  Duel duel = duel_with(setup_for(2));
  for (SimClient* player : {&duel.ann, &duel.bob}) {
    player->session().set_driver([pilot = BotController({5, 2 * one_whole, shallow_nodes}, 1)](
                                     const Board& board) mutable { return pilot.play(board); });
  }
  SimClient& watcher = duel.world.spectator("watcher");
  int fours = 0;
  watcher.on_message = [&](const v1::ServerMessage& message) {
    for (const auto& attack : message.news().attacks()) fours += attack.rows() >= 4 ? 1 : 0;
  };
  duel.start();
  duel.world.run_until([&] { return fours == 3; });
  duel.world.run_for(500ms);
  duel.ann.ask(requests::abort_match());
  duel.finish();
  const v1::RoundEnded& result = duel.ann.round_results[0];
  EXPECT_EQ(result.seats(0).tally().received() + result.seats(1).tally().received(), 0U);
  EXPECT_EQ(result.seats(GetParam() ? 0 : 1).tally().sent(), 0U);
  EXPECT_NEAR(result.seats(0).tally().pieces(), result.seats(1).tally().pieces(), 1);
  EXPECT_EQ(duel.ann.matches[0].corrections + duel.bob.matches[0].corrections, 0);
}

INSTANTIATE_TEST_SUITE_P(Swapped, EitherSeatSlow, testing::Bool());

using Results = InEitherGeometry;
INSTANTIATE_TEST_SUITE_P(Geometries, Results, both_geometries());

TEST_P(Results, EndlessDrawsEndWithNoWinner) {
  Duel duel(table_for(2));
  duel.ann.session().set_driver(stacking_up());
  duel.bob.session().set_driver(stacking_up());
  duel.start();
  duel.finish();
  EXPECT_EQ(duel.ann.round_results.size(), server::max_draws_in_a_row);
  EXPECT_THAT(winners_of(duel.ann.matches[0]), IsEmpty());
}

struct Trio : Duel {
  Trio()
      : Duel(setup_for(3)),
        cat(world.player("cat", setup_for(3), slow_link)),
        watcher(world.spectator("watcher")) {
    world.start({&ann, &bob, &cat});
  }
  SimClient& cat;
  SimClient& watcher;
};

TEST(Quitting, TwoOfThreeOnOneTickLeavesTheSurvivorTheWinnerAtOnce) {
  Trio trio;
  trio.cat.socket().stall(900ms);
  trio.ann.ask(requests::leave_room());
  trio.bob.ask(requests::leave_room());
  trio.world.run_for(100ms);
  const v1::RoundEnded& result = trio.watcher.round_results.at(0);
  EXPECT_THAT(result.match_winner_seats(), ElementsAre(2));
  EXPECT_EQ(result.seats(0).place(), 2U);
  EXPECT_EQ(result.seats(1).place(), 2U);
  EXPECT_EQ(result.seats(0).ending().reason(), v1::END_REASON_FORFEIT);
}

TEST(Quitting, EveryoneOnOneTickClosesTheRoundWithNoWinner) {
  Duel duel(setup_for(3));
  SimClient& cat = duel.world.player("cat", setup_for(3));
  SimClient& watcher = duel.world.spectator("watcher");
  duel.world.start({&duel.ann, &duel.bob, &cat});
  for (SimClient* player : {&duel.ann, &duel.bob, &cat}) player->ask(requests::leave_room());
  duel.world.run_for(1s);
  EXPECT_THAT(winners_of(watcher.matches.at(0)), IsEmpty());
  EXPECT_FALSE(watcher.room().playing());
}

TEST(Quitting, CannotBeatAnOpponentWhoHasAlreadyToppedOutButIsNotYetPlaced) {
  Duel duel;
  SimClient& watcher = duel.world.spectator("watcher");
  duel.ann.session().set_driver(stacking_up());
  duel.start();
  duel.world.run_until([&] { return duel.ann.own_board().stack.height() >= 15; });
  duel.bob.freeze(2s);
  duel.world.run_until([&] { return watcher.round().seats[0].standing.out(); });
  ASSERT_THAT(watcher.round_results, IsEmpty());
  duel.bob.ask(requests::leave_room());
  duel.world.finish({&watcher});
  EXPECT_THAT(winners_of(watcher.matches[0]), ElementsAre("ann"));
}

TEST_P(Results, TheWinnerDisconnectingWhileItShowsChangesNothing) {
  Duel duel(table_for(2));
  duel.bob.session().set_driver(stacking_up());
  duel.start();
  duel.finish();
  duel.ann.socket().close();
  duel.world.run_for(1min);
  EXPECT_EQ(duel.bob.round_results.size(), 1U);
  EXPECT_THAT(duel.world.log(), testing::Contains(HasSubstr("won by")).Times(1));
  EXPECT_THAT(winners_of(duel.bob.matches[0]), ElementsAre("ann"));
}

TEST_P(Results, ARematchStartsFromEmptyBoardsWithNewPieces) {
  Duel duel(table_for(2));
  duel.bob.session().set_driver(stacking_up(30));
  duel.start();
  const SidePieces first_pieces = duel.bob.own_board().side_pieces;
  duel.finish();
  duel.world.run_for(5s);
  EXPECT_FALSE(duel.ann.room().playing());
  duel.start();
  EXPECT_EQ(duel.bob.own_board().stack.height(), 0);
  EXPECT_NE(duel.bob.own_board().side_pieces, first_pieces);
  EXPECT_EQ(duel.bob.own_board().side_pieces, duel.ann.own_board().side_pieces);
  duel.world.finish({&duel.ann}, 2);
  EXPECT_NE(duel.ann.matches[0].last_round.match_id, duel.ann.matches[1].last_round.match_id);
}

using ServerBot = InEitherGeometry;
INSTANTIATE_TEST_SUITE_P(Geometries, ServerBot, both_geometries());

TEST_P(ServerBot, ClearsRowsAndBeatsSomeoneWhoDoesNothing) {
  World world;
  SimClient& ann = world.player("ann", table_for(2));
  ann.ask(requests::add_bot(5));
  world.start({&ann});
  world.finish({&ann});
  EXPECT_THAT(winners_of(ann.matches[0]), ElementsAre("Bot"));
  EXPECT_GT(ann.round_results[0].seats(0).tally().received(), 4U);
}

}  // namespace
}  // namespace linefall::sim
