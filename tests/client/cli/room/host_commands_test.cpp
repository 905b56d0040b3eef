#include <gmock/gmock.h>

#include "client/cli/output/room_log.hpp"
#include "client/cli/room/host_command_runner.hpp"
#include "client/cli/room/room_setup.hpp"
#include "common/wire/rules_wire.hpp"

namespace linefall::client {
namespace {

class HostCommands : public testing::Test {
 protected:
  HostCommands() {
    v1::ServerMessage message;
    *message.mutable_welcome()->add_presets() = rules_to_wire({}, "standard");
    message.mutable_welcome()->add_rated_presets("standard");
    session.receive(message, now);
    message.mutable_joined()->set_member(1);
    session.receive(message, now);
    *room.mutable_setup()->mutable_rules() = rules_to_wire({}, "standard");
    room.mutable_setup()->set_seats(8);
    room.set_host(1);
    for (const char* name : {"host", "Zoë 2"}) {
      v1::Member& member = *room.add_members();
      member.set_id(room.members_size());
      member.set_name(name);
      member.set_connected(true);
      member.set_attack_percent(100);
    }
    receive_room();
  }

  void receive_room() {
    v1::ServerMessage message;
    *message.mutable_room_state() = room;
    session.receive(message, now);
  }

  // The requests of one step.
  std::vector<v1::ClientMessage> step(Progress progress = {}) {
    session.take_outgoing();
    runner.step(session, now, progress);
    return session.take_outgoing();
  }

  std::vector<v1::ClientMessage> give(const std::string& line) {
    Progress progress;
    runner.take(line, session, progress);
    return step();
  }

  Session session{"host"};
  HostCommandRunner runner{HostCommandRunner::Source::script};
  v1::RoomState room;
  Time now{};
};

TEST_F(HostCommands, OneIsNotDoneUntilTheRoomShowsItsEffect) {
  const v1::RoomSetup asked = give("set Gravity=2.50 hold=false").at(0).configure_room().setup();
  EXPECT_THAT(changed_settings(room.setup().rules(), asked.rules()),
              testing::ElementsAre("hold=false", "gravity=2.5"));
  step();
  EXPECT_FALSE(runner.wants_command());
  *room.mutable_setup() = asked;
  receive_room();
  step();
  EXPECT_TRUE(runner.wants_command());
}

TEST_F(HostCommands, SwitchesQuickPlayKeysOnlyAndRating) {
  EXPECT_TRUE(give("quick-play ON").at(0).configure_room().setup().quick_play());
  EXPECT_TRUE(give("keys-only on").at(0).configure_room().setup().keys_only());
  *room.mutable_setup() = give("rated on").at(0).configure_room().setup();
  EXPECT_TRUE(room.setup().rated());
  receive_room();
  EXPECT_FALSE(give("rated off").at(0).configure_room().setup().rated());
}

TEST_F(HostCommands, SaysWhyRulesCannotBeRated) {
  v1::Rules& rules = *room.mutable_setup()->mutable_rules();
  put_setting(rules, setting_from("previews=0"));
  receive_room();
  EXPECT_THAT([&] { give("rated on"); },
              testing::ThrowsMessage<CommandFailed>(testing::HasSubstr("previews=0")));
  rules.set_preset("royale");
  EXPECT_EQ(
      rating_sentence(room.setup(), *session.welcome()),
      "The room is not rated: the preset \"royale\" is not one that this server rates (standard).");
}

TEST_F(HostCommands, ReadsNamesWithSpacesAndLinesFromWindows) {
  const v1::ArrangePlayer asked = give("\xEF\xBB\xBFTeam\tzoË  2 3\r").at(0).arrange_player();
  EXPECT_EQ(asked.member(), 2U);
  EXPECT_EQ(asked.team(), 3U);
  EXPECT_TRUE(give(" # a comment\r").empty());
  EXPECT_TRUE(give("\r").empty());
  EXPECT_TRUE(runner.wants_command());
}

TEST_F(HostCommands, SaysWhatIsWrongWithACommand) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"dance", "line 1: unknown order \"dance\"; the orders are say, set"},
      {"kick", "kick takes NAME"},
      {"start now", "start takes nothing"},
      {"keys-only yes", "on or off, not \"yes\""},
      {"kick bob", "nobody in the room is named \"bob\""},
      {"handicap host 401", "must be 0 to 400, not \"401\""},
      {"bot 2 hard", "a bot's level must be 1 to 5"},
      {"set previews=7", "previews must be 0 to 6"},
      {"preset chess", "the presets are standard"},
      {"say \x1b[2J", "control characters"}};
  for (const auto& entry : cases) {
    EXPECT_THAT([&] { give(entry.first); },
                testing::ThrowsMessage<CommandFailed>(testing::HasSubstr(entry.second)));
  }
}

TEST_F(HostCommands, ARefusalEndsAScriptButOnlyTellsAPerson) {
  give("start");
  EXPECT_THROW(step({.refusals = {"too few players"}}), CommandFailed);

  runner = HostCommandRunner(HostCommandRunner::Source::person);
  give("start");
  Progress progress{.refusals = {"too few players"}};
  runner.step(session, now, progress);
  EXPECT_THAT(progress.messages, testing::ElementsAre("Not done: too few players"));
  EXPECT_TRUE(runner.wants_command());
}

TEST_F(HostCommands, WaitsForAResultHoweverLongItTakes) {
  give("wait");
  now += std::chrono::hours{1};
  step();
  EXPECT_FALSE(runner.wants_command());
  step({.matches = {MatchFinished{}}});
  EXPECT_TRUE(runner.wants_command());
}

TEST_F(HostCommands, AfterAResultWaitsAWhileForTheRoomToSayThatItIsFree) {
  for (const bool is_told : {true, false}) {
    room.set_playing(true);
    receive_room();
    give("wait");
    step({.matches = {MatchFinished{}}});
    step();
    EXPECT_FALSE(runner.wants_command());
    room.set_playing(!is_told);
    receive_room();
    if (!is_told) now += std::chrono::minutes{1};
    step();
    EXPECT_TRUE(runner.wants_command());
  }
}

TEST_F(HostCommands, KeepsChatToTheServersPace) {
  EXPECT_EQ(give("say one").size(), 1U);
  step();
  EXPECT_TRUE(give("say two").empty());
  now += std::chrono::seconds{1};
  EXPECT_EQ(step().at(0).say().text(), "two");
}

TEST_F(HostCommands, TellsOnlyWhatChangedInTheRoom) {
  const v1::RoomState before = room;
  EXPECT_THAT(room_changes(before, room), testing::IsEmpty());
  put_setting(*room.mutable_setup()->mutable_rules(), setting_from("previews=1"));
  room.mutable_members()->DeleteSubrange(0, 1);
  room.set_host(2);
  EXPECT_THAT(room_changes(before, room),
              testing::ElementsAre("The rules change: previews=1.", "[guest] host left.",
                                   "[guest] Zoë 2 is now seated, host."));
}

}  // namespace
}  // namespace linefall::client
