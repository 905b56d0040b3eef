// What a room's host can do, who gets in, and who gets to play.
#include "common/wire/limits.hpp"
#include "tests/sim/duel.hpp"

namespace linefall::sim {
namespace {

TEST(Access, AnUnlistedRoomIsJoinedByNameAndALockedOneByPassword) {
  World world;
  v1::RoomSetup unlisted;
  unlisted.set_unlisted(true);
  world.connect("ann").ask(requests::create_room("hidden", unlisted));
  world.connect("bob").ask(requests::create_room("locked", {}, "sésame"));
  world.run_for(1s);
  SimClient& cat = world.connect("cat");
  world.refusal_of(cat, requests::list_rooms());
  ASSERT_EQ(cat.room_lists.at(0).rooms_size(), 1);
  EXPECT_TRUE(cat.room_lists[0].rooms(0).has_password());
  for (const char* guess : {"", "sesame", "Sésame"}) {
    EXPECT_EQ(world.refusal_of(cat, requests::join_room("locked", v1::ROLE_SPECTATOR, guess)),
              v1::ERROR_CODE_WRONG_PASSWORD);
  }
  EXPECT_EQ(world.refusal_of(cat, requests::join_room("locked", v1::ROLE_PLAYER, "se\u0301same")),
            accepted);
  EXPECT_EQ(world.refusal_of(world.connect("dan"), requests::join_room("hidden", v1::ROLE_PLAYER)),
            accepted);

  SimClient& eve = world.connect("eve");
  world.refusal_of(eve, requests::quick_play());
  EXPECT_EQ(eve.room().name(), "Quick play");
}

TEST(Access, TheLogSaysWhoWasTurnedAwayAndWhy) {
  World closed(1, {.policy = {.password = "secret"}, .bans = {{"192.0.2.7", "Spam"}}});
  closed.connect("ann");
  closed.move_to("192.0.2.7");
  closed.connect("bob");
  closed.run_for(1s);
  EXPECT_THAT(closed.log(),
              testing::UnorderedElementsAre(
                  "ann at 192.0.2.1 was turned away: this server needs a password",
                  "bob at 192.0.2.7 was turned away: you are banned from this server: Spam"));

  World open;
  open.refusal_of(open.connect("ann"), requests::create_room("r", {}, "secret"));
  open.refusal_of(open.connect("bob"), requests::join_room("r", v1::ROLE_PLAYER, "guess"));
  EXPECT_EQ(open.log().back(), "room \"r\": bob at 192.0.2.1 did not give the password");
}

TEST(QuickPlay, BringsTwoWhoAskTogetherIntoOneMatch) {
  World world;
  SimClient& ann = world.connect("ann");
  SimClient& bob = world.connect("bob");
  ann.ask(requests::quick_play());
  bob.ask(requests::quick_play());
  world.run_for(4s);
  EXPECT_TRUE(ann.has_reached(0));
  EXPECT_EQ(ann.round().match_id, bob.round().match_id);
}

TEST(Chat, ReachesEveryoneWithinItsRateAndRefusesEscapes) {
  Duel duel;
  EXPECT_EQ(duel.world.refusal_of(duel.ann, requests::say("\x1B[31mred")), v1::ERROR_CODE_INVALID);
  EXPECT_EQ(
      duel.world.refusal_of(duel.ann, requests::say(std::string(max_chat_characters + 1, 'x'))),
      v1::ERROR_CODE_INVALID);
  duel.world.run_for(2 * chat_interval);
  for (int line = 0; line < max_chat_burst; ++line) duel.ann.ask(requests::say("こんにちは"));
  EXPECT_EQ(duel.world.refusal_of(duel.ann, requests::say("one too many")),
            v1::ERROR_CODE_TOO_FAST);
  duel.world.run_for(chat_interval);
  EXPECT_EQ(duel.world.refusal_of(duel.ann, requests::say("gg")), accepted);
  ASSERT_EQ(duel.bob.chat.size(), max_chat_burst + 1);
  EXPECT_EQ(duel.bob.chat.back().text(), "gg");
  EXPECT_EQ(duel.bob.chat.back().name(), "ann");
}

TEST(HostCommands, AreRefusedToEveryoneElse) {
  Duel duel(setup_for(3));
  for (const auto& order :
       {requests::configure_room({}), requests::add_bot(1), requests::set_team(1, 2),
        requests::set_attack_percent(2, 400), requests::kick(1), requests::hand_over(2),
        requests::start_match(), requests::abort_match(), requests::set_paused(true)}) {
    EXPECT_EQ(duel.world.refusal_of(duel.bob, order), v1::ERROR_CODE_NOT_HOST) << order.body_case();
  }
  EXPECT_EQ(duel.world.refusal_of(duel.ann, requests::hand_over(2)), accepted);
  EXPECT_EQ(duel.world.refusal_of(duel.bob, requests::add_bot(1)), accepted);
  EXPECT_EQ(duel.world.refusal_of(duel.bob, requests::add_bot(1)), v1::ERROR_CODE_FULL);
  EXPECT_EQ(duel.world.refusal_of(duel.bob, requests::hand_over(3)), v1::ERROR_CODE_INVALID);
  EXPECT_EQ(duel.world.refusal_of(duel.ann, requests::kick(3)), v1::ERROR_CODE_NOT_HOST);
  EXPECT_EQ(duel.world.refusal_of(duel.bob, requests::kick(3)), accepted);
  EXPECT_EQ(duel.ann.room().members_size(), 2);
}

TEST(HostCommands, ChangeTheRulesOnlyBetweenMatchesAndAskEveryoneAgain) {
  Duel duel;
  const auto change = requests::configure_room(setup_for(2, {{"previews", "2"}}, "league"));
  duel.start();
  EXPECT_EQ(duel.world.refusal_of(duel.ann, change), v1::ERROR_CODE_WRONG_STATE);
  duel.bob.ask(requests::set_ready(true));
  EXPECT_EQ(duel.world.refusal_of(duel.ann, requests::abort_match()), accepted);
  EXPECT_TRUE(duel.bob.matches.at(0).last_round.result->aborted());
  EXPECT_THAT(winners_of(duel.bob.matches[0]), IsEmpty());
  EXPECT_EQ(duel.world.refusal_of(duel.ann, change), accepted);
  EXPECT_FALSE(duel.bob.me().ready());
  duel.start();
  EXPECT_TRUE(duel.bob.round().rules->surge);
  EXPECT_EQ(duel.bob.own_board().side_pieces.previews.size(), 2);
}

TEST(HostCommands, AKickWinsNoMatchAndBarsThatKey) {
  World world;
  SimClient& ann = world.player("ann", setup_for(2));
  SimClient& pest = world.connect("pest", {}, "abc123");
  pest.ask(requests::join_room("r", v1::ROLE_PLAYER));
  world.start({&ann, &pest});
  world.refusal_of(ann, requests::kick(pest.me().id()));
  EXPECT_THAT(pest.departures, ElementsAre(v1::LEAVE_REASON_KICKED));
  EXPECT_THAT(pest.errors, IsEmpty());
  EXPECT_TRUE(ann.round_results.at(0).aborted());
  EXPECT_EQ(world.refusal_of(pest, requests::join_room("r", v1::ROLE_SPECTATOR)),
            v1::ERROR_CODE_KICKED);
  EXPECT_EQ(pest.errors[0].request(), v1::ClientMessage::kJoinRoom);
  EXPECT_EQ(world.refusal_of(pest, requests::quick_play()), accepted);
  EXPECT_EQ(pest.room().name(), "Quick play");
}

TEST(HostCommands, AKickLeavesALargerMatchGoing) {
  Duel duel(setup_for(3));
  duel.ann.ask(requests::add_bot(1));
  duel.start();
  duel.world.refusal_of(duel.ann, requests::kick(3));
  EXPECT_TRUE(duel.bob.round().seats[2].standing.out());
  EXPECT_THAT(duel.bob.round_results, IsEmpty());
}

TEST(HostCommands, ATeamThatTheHostSetHolds) {
  Duel duel;
  SimClient& cat = duel.world.player("cat", setup_for(2));
  duel.world.refusal_of(duel.ann, requests::set_team(3, 5));
  EXPECT_EQ(duel.world.refusal_of(cat, requests::set_team(3, 1)), v1::ERROR_CODE_NOT_HOST);
  duel.world.refusal_of(duel.bob, requests::leave_room());
  EXPECT_EQ(cat.me().role(), v1::ROLE_PLAYER);
  EXPECT_EQ(cat.me().team(), 5U);
}

TEST(Floods, OfStartsOrOfEnteringRoomsAreRefusedAndRejoiningResetsNoChatLimit) {
  Duel duel;
  for (int count = 0; count <= max_start_burst; ++count) {
    duel.ann.ask(requests::start_match());
    duel.ann.ask(requests::abort_match());
  }
  SimClient& pest = duel.world.connect("pest");
  for (int count = 0; count < 2 * max_entry_burst; ++count) {
    pest.ask(requests::join_room("r", v1::ROLE_SPECTATOR));
    pest.ask(requests::say("spam"));
    pest.ask(requests::leave_room());
  }
  duel.world.run_for(3s);
  EXPECT_EQ(duel.ann.errors.at(0).code(), v1::ERROR_CODE_TOO_FAST);
  EXPECT_LT(pest.departures.size(), 2 * max_entry_burst);
  EXPECT_LE(duel.bob.chat.size(), max_chat_burst + 2);
}

TEST(Floods, OfPeopleWaitingForASeatEndAtTheLimit) {
  Duel duel;
  for (int count = 0; count < max_waiting_members; ++count)
    duel.world.player("hopeful", setup_for(2));
  SimClient& last = duel.world.player("last", setup_for(2));
  EXPECT_EQ(last.me().role(), v1::ROLE_SPECTATOR);
  EXPECT_EQ(duel.world.refusal_of(last, requests::set_role(v1::ROLE_PLAYER)), v1::ERROR_CODE_FULL);
  EXPECT_EQ(duel.world.refusal_of(duel.ann, requests::set_role(v1::ROLE_PLAYER)), accepted);
}

v1::RoomSetup open_table() {
  v1::RoomSetup setup = setup_for(8);
  setup.set_min_players(2);
  return setup;
}

TEST(Starting, SomeoneWhoJoinsInMidMatchWatchesAndPlaysTheNext) {
  Duel duel(open_table());
  duel.bob.session().set_driver(stacking_up(60));
  duel.start();
  SimClient& cat = duel.world.player("cat", open_table());
  duel.world.finish({&duel.ann, &duel.bob, &cat});
  EXPECT_FALSE(cat.matches[0].last_round.own_seat);
  duel.world.start({&duel.ann, &duel.bob, &cat});
  EXPECT_EQ(cat.round().own_seat, 2);
}

TEST(Starting, WaitsAfterAMatchAndLongerAfterAnAbortHoweverEagerThePlayers) {
  for (const bool aborts : {false, true}) {
    Duel duel;
    duel.bob.session().set_driver(stacking_up(60));
    duel.start();
    duel.ann.ask(requests::set_ready(true));
    duel.bob.ask(requests::set_ready(true));
    if (aborts) duel.ann.ask(requests::abort_match());
    duel.finish();
    duel.world.run_for((aborts ? rest_after_abort : rest_after_match) - 1s);
    EXPECT_FALSE(duel.ann.room().playing());
    duel.world.run_for(1500ms);
    EXPECT_TRUE(duel.ann.room().playing());
  }
}

TEST(Starting, AnIdlePlayerHoldsItUpOnlyUntilTheDeadline) {
  Duel duel(open_table());
  SimClient& idler = duel.world.player("idler", open_table());
  duel.ann.ask(requests::set_ready(true));
  duel.bob.ask(requests::set_ready(true));
  duel.world.run_for(ready_timeout - 1s);
  SimClient& newcomer = duel.world.player("newcomer", open_table());
  EXPECT_TRUE(idler.room().has_ready_deadline_us());
  EXPECT_FALSE(idler.room().playing());
  duel.world.run_for(2s);
  EXPECT_EQ(idler.round().seats.size(), 2U);
  EXPECT_EQ(idler.me().role(), v1::ROLE_SPECTATOR);
  EXPECT_EQ(newcomer.me().role(), v1::ROLE_PLAYER);
}

TEST(Starting, AnIdlePlayerKeepsTheSeatUntilSomebodyWantsIt) {
  Duel duel;
  duel.ann.ask(requests::set_ready(true));
  duel.world.run_for(3 * ready_timeout);
  EXPECT_EQ(duel.bob.me().role(), v1::ROLE_PLAYER);
  SimClient& cat = duel.world.player("cat", setup_for(2));
  cat.ask(requests::set_ready(true));
  duel.world.run_for(ready_timeout + 1s);
  EXPECT_EQ(cat.round().own_seat, 1);
}

TEST(Starting, IdlePlayersInEverySeatMakeWayForThoseWhoAreReady) {
  Duel duel;
  duel.world.start(
      {&duel.world.player("cat", setup_for(2)), &duel.world.player("dan", setup_for(2))});
  EXPECT_EQ(duel.ann.round().seats[0].player.name(), "cat");
}

TEST(SpectatorDelay, HoldsTheWholeMatchBackAlsoForALatecomer) {
  v1::RoomSetup setup = setup_for(2, {{"sudden_death_seconds", "10"}});
  setup.set_spectator_delay_seconds(8);
  Duel duel(setup);
  SimClient& early = duel.world.spectator("early");
  duel.start_as_bots();
  EXPECT_EQ(early.session().round(), nullptr);
  duel.world.run_for(10s);
  SimClient& late = duel.world.spectator("late");
  duel.world.run_for(1s);
  for (const SimClient* watcher : {&early, &late}) {
    EXPECT_NEAR(watcher->round().seats[0].tick, duel.ann.round().tick - 8 * ticks_per_second - 10,
                10);
  }
  duel.finish();
  duel.bob.ask(requests::set_role(v1::ROLE_SPECTATOR));
  duel.ann.ask(requests::add_bot(1));
  duel.world.run_for(100ms);
  duel.ann.ask(requests::start_match());
  duel.world.run_for(4s);
  EXPECT_THAT(early.matches, IsEmpty());
  duel.world.run_for(10s);
  EXPECT_EQ(outcome_of(late.matches.at(0)), outcome_of(duel.ann.matches[0]));
  // Bob has become a spectator, and is not shown his own match a second time.
  EXPECT_EQ(duel.bob.matches.size(), 1U);
  EXPECT_NEAR(duel.bob.round().tick, duel.ann.round().tick - 8 * ticks_per_second, 3);
}

}  // namespace
}  // namespace linefall::sim
