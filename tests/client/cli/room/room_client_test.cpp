#include "client/cli/room/room_client.hpp"

#include <gmock/gmock.h>

#include "client/cli/commands/arguments.hpp"
#include "common/wire/cells_wire.hpp"
#include "common/wire/rules_wire.hpp"

namespace linefall::client {
namespace {

class RoomClients : public testing::Test {
 protected:
  // The requests of one step, a while after the last.
  std::vector<v1::ClientMessage> step(RoomClient& room_client,
                                      Time wait = std::chrono::seconds{5}) {
    session.take_outgoing();
    now += wait;
    progress = room_client.step(session, now);
    for (const std::string& message : progress.messages) messages.push_back(message);
    return session.take_outgoing();
  }

  void receive_error(v1::ErrorCode code) {
    v1::ServerMessage message;
    message.mutable_error()->set_code(code);
    message.mutable_error()->set_message("no");
    session.receive(message, now);
  }

  void receive_room(bool is_playing, std::uint32_t host = 1) {
    v1::ServerMessage message;
    message.mutable_welcome();
    session.receive(message, now);
    message.mutable_joined()->set_member(1);
    session.receive(message, now);
    v1::RoomState& room = *message.mutable_room_state() = known_room;
    room.set_playing(is_playing);
    room.set_host(host);
    v1::Member& me = *room.add_members();
    me.set_id(1);
    me.set_role(v1::ROLE_PLAYER);
    me.set_attack_percent(100);
    session.receive(message, now);
  }

  Arguments arguments{.room = "hall"};
  Session session{"ann"};
  v1::RoomState known_room;  // Before this client is added to it.
  Time now{};
  Progress progress;
  std::vector<std::string> messages;
};

TEST_F(RoomClients, ASpectatorKeepsAskingForAMissingRoomAndSaysSoOnce) {
  RoomClient spectator(arguments.spectator_plan());
  for (int attempt = 0; attempt < 3; ++attempt) {
    const auto sent = step(spectator);
    ASSERT_EQ(sent.size(), 1U);
    EXPECT_EQ(sent[0].join_room().role(), v1::ROLE_SPECTATOR);
    EXPECT_FALSE(sent[0].join_room().has_create_if_missing());
    receive_error(v1::ERROR_CODE_NO_SUCH_ROOM);
    EXPECT_TRUE(step(spectator, Time{1}).empty());
  }
  EXPECT_THAT(messages, testing::ElementsAre("Waiting for room \"hall\"."));
}

TEST_F(RoomClients, ABotAsksForTheRoomThatItsFlagsDescribe) {
  arguments.new_room = {.preset = "royale", .changes = {"Gravity=2.50"}, .players = 3};
  RoomClient bot(arguments.bot_plan());
  const v1::RoomSetup setup = step(bot).at(0).join_room().create_if_missing();
  EXPECT_EQ(setup.seats(), 3U);
  EXPECT_EQ(setup.min_players(), 3U);
  EXPECT_EQ(setup.rules().preset(), "royale");
  EXPECT_EQ(setup.rules().settings(0).name(), "gravity");
  EXPECT_EQ(setup.rules().settings(0).value(), "2.5");
}

TEST_F(RoomClients, ABotSaysReadyOnlyBetweenMatchesAndWaitsForTheAnswer) {
  RoomClient bot(arguments.bot_plan());
  step(bot);
  receive_room(true);
  EXPECT_TRUE(step(bot).empty());
  receive_room(false);
  EXPECT_TRUE(step(bot).at(0).set_ready().ready());
  EXPECT_TRUE(step(bot, Time{1}).empty());
}

TEST_F(RoomClients, ABotThatIsHostSetsUpTheRoomBeforeItSaysReady) {
  arguments.greeting = "hello";
  arguments.team = 2;
  arguments.attack_percent = 50;
  arguments.bots = 3;
  RoomClient bot(arguments.bot_plan());
  EXPECT_EQ(step(bot).at(0).join_room().create_if_missing().seats(), 4U);
  receive_room(false);
  const auto sent = step(bot);
  EXPECT_EQ(sent.at(0).say().text(), "hello");
  EXPECT_EQ(sent.at(1).arrange_player().team(), 2U);
  EXPECT_EQ(sent.at(2).arrange_player().attack_percent(), 50U);
  EXPECT_EQ(sent.at(3).add_bot().count(), 3U);
  EXPECT_TRUE(sent.back().has_set_ready());
}

TEST_F(RoomClients, ABotThatGetsItsSeatBackDoesNotSeatItsBotsAgain) {
  arguments.bots = 2;
  arguments.attack_percent = 100;
  for (int bot = 0; bot < arguments.bots; ++bot) known_room.add_members()->set_bot_level(3);
  RoomClient bot(arguments.bot_plan());
  step(bot);
  receive_room(true);
  EXPECT_TRUE(step(bot).empty());
}

TEST_F(RoomClients, SaysOnceThatARoomIsRatedAndWhenItCeasesToBe) {
  RoomClient spectator(arguments.spectator_plan());
  for (const bool is_rated : {false, true, true, false}) {
    known_room.mutable_setup()->set_rated(is_rated);
    receive_room(false);
    step(spectator);
  }
  std::erase_if(messages, [](const std::string& message) { return message.starts_with("Joined"); });
  EXPECT_THAT(messages, testing::ElementsAre(testing::HasSubstr("public records"),
                                             testing::HasSubstr("not rated")));
}

TEST(RoundTracker, TellsARoundThatIsPlayedAgainFromAClockThatIsCorrected) {
  RoundTracker rounds;
  const auto is_new_at = [&](Tick tick) { return rounds.is_new({.match_id = "m1", .tick = tick}); };
  EXPECT_TRUE(is_new_at(-1));
  for (const Tick tick : {-180, 600, 590}) EXPECT_FALSE(is_new_at(tick)) << tick;
  EXPECT_TRUE(is_new_at(-180));
}

TEST_F(RoomClients, ABotThatIsNotHostDoesNotWaitForBotsThatItCannotSeat) {
  arguments.bots = 1;
  RoomClient bot(arguments.bot_plan());
  step(bot);
  receive_room(false, 2);
  EXPECT_THROW(step(bot), CommandFailed);
}

TEST_F(RoomClients, ABotAimsAtTheNamedPlayerOnceInEachRound) {
  arguments.aim = "ZOË";
  RoomClient bot(arguments.bot_plan());
  step(bot);
  receive_room(true);
  v1::ServerMessage message;
  v1::RoundStarted& round = *message.mutable_round_started();
  to_wire(Well{}, *round.mutable_well());
  *round.mutable_rules() = rules_to_wire({}, "standard");
  for (const char* name : {"ann", "bob", "Zoë"}) round.add_seats()->set_name(name);
  round.mutable_seats(0)->set_member(1);
  for (const int number : {1, 2}) {
    round.set_number(number);
    session.receive(message, now);
    const v1::SetAim aim = step(bot).at(0).set_aim();
    EXPECT_EQ(aim.strategy(), v1::STRATEGY_MANUAL);
    EXPECT_EQ(aim.seat(), 2U);
    EXPECT_TRUE(step(bot).empty());
  }
}

TEST_F(RoomClients, ABotWithoutARoomAsksForQuickPlay) {
  arguments.room.reset();
  arguments.is_quick = true;
  RoomClient bot(arguments.bot_plan());
  EXPECT_TRUE(step(bot).at(0).has_quick_play());
}

TEST(LinkArgument, GivesWhatNoFlagDoesAndNeverAnUnlockedRoom) {
  Arguments given{.server = "https://example.org/r/den?name=ann&invite=I&token=T"};
  EXPECT_EQ(given.link_options("bot").server, "example.org:7450");
  EXPECT_EQ(given.link_options("bot").name, "ann");
  EXPECT_EQ(given.link_options("bot").view_token, "T");
  EXPECT_EQ(given.bot_plan().room, "den");
  EXPECT_EQ(given.bot_plan().invite, "I");
  EXPECT_FALSE(given.bot_plan().setup);
  given.name = "bob";
  given.room = "hall";
  EXPECT_EQ(given.link_options("bot").name, "bob");
  EXPECT_EQ(given.bot_plan().room, "hall");
  EXPECT_EQ(given.bot_plan().invite, "");
}

TEST(SoloFlag, PitIsMarathonUnderAPitPreset) {
  const v1::Rules rules = room_setup_from({.solo = "Pit"}).rules();
  EXPECT_EQ(rules.preset(), "pit");
  EXPECT_EQ(rules.settings(0).value(), "marathon");
  EXPECT_THROW(room_setup_from({.preset = "league", .solo = "pit"}), std::invalid_argument);
}

TEST_F(RoomClients, ARefusedJoinEndsTheCommand) {
  RoomClient bot(arguments.bot_plan());
  step(bot);
  receive_error(v1::ERROR_CODE_WRONG_PASSWORD);
  EXPECT_THROW(step(bot), CommandFailed);
}

TEST_F(RoomClients, AnErrorInsideTheRoomIsOnlyPassedOnButAKickEndsTheCommand) {
  RoomClient spectator(arguments.spectator_plan());
  step(spectator);
  receive_room(false);
  receive_error(v1::ERROR_CODE_TOO_FAST);
  step(spectator);
  EXPECT_THAT(progress.refusals, testing::ElementsAre("no"));

  v1::ServerMessage kick;
  kick.mutable_left()->set_reason(v1::LEAVE_REASON_KICKED);
  session.receive(kick, now);
  EXPECT_THROW(step(spectator), CommandFailed);
}

}  // namespace
}  // namespace linefall::client
