// Messages that are malformed, out of place or dishonest get an error, and the others play on.
#include "common/wire/limits.hpp"
#include "tests/sim/duel.hpp"

namespace linefall::sim {
namespace {

using namespace std::string_literals;

v1::ClientMessage hello(std::uint32_t min, std::uint32_t max, const std::string& name = "zed") {
  v1::ClientMessage message;
  message.mutable_hello()->set_min_protocol_version(min);
  message.mutable_hello()->set_max_protocol_version(max);
  message.mutable_hello()->set_name(name);
  return message;
}

std::string bytes_of(const v1::ClientMessage& message) { return *frame_of(message).bytes; }

struct BadStart {
  std::string bytes;
  v1::ErrorCode code;
  std::string says;
};

TEST(FirstBytes, ThatAreWrongGetAFatalErrorWhileAMatchGoesOn) {
  Duel duel(setup_for(2, {{"sudden_death_seconds", "5"}}));
  duel.start_as_bots();
  const std::string greeting = bytes_of(hello(1, 1));
  std::string flood = greeting;
  for (int count = 0; count <= max_message_burst; ++count) flood += '\0';
  const std::vector<BadStart> cases{
      {"\xFF\xFF\x7F", v1::ERROR_CODE_BAD_FRAME, "over the limit"},
      {"\xFF\xFF\xFF\xFF\xFF\xFF", v1::ERROR_CODE_BAD_FRAME, "varint"},
      {"\x03\xFF\xFF\xFF", v1::ERROR_CODE_BAD_FRAME, "not a valid"},
      {greeting + "\x06\x62\x04\x0A\x02\xC3\x28", v1::ERROR_CODE_BAD_FRAME, "UTF-8"},
      {bytes_of(requests::list_rooms()), v1::ERROR_CODE_WRONG_STATE, "Hello"},
      {bytes_of(hello(2, 9)), v1::ERROR_CODE_VERSION, "update the server"},
      {bytes_of(hello(0, 0)), v1::ERROR_CODE_VERSION, "update the client"},
      {bytes_of(hello(1, 1, "")), v1::ERROR_CODE_INVALID, "your name must not be empty"},
      {bytes_of(hello(1, 1, "\x1B[2J")), v1::ERROR_CODE_INVALID, "control characters"},
      {flood, v1::ERROR_CODE_TOO_FAST, "messages a second"}};
  for (const BadStart& bad : cases) {
    const std::vector<v1::ServerMessage> answers = duel.world.exchange(bad.bytes);
    ASSERT_THAT(answers, testing::Not(IsEmpty())) << bad.says;
    EXPECT_EQ(answers.back().error().code(), bad.code) << bad.says;
    EXPECT_THAT(answers.back().error().message(), HasSubstr(bad.says));
    EXPECT_TRUE(answers.back().error().fatal());
  }
  duel.finish();
  EXPECT_EQ(duel.ann.matches[0].corrections + duel.bob.matches[0].corrections, 0);
  EXPECT_THAT(duel.ann.errors, IsEmpty());
}

TEST(Hello, OfANewerClientGetsTheHighestCommonVersionAndItsUnknownMessagesAreIgnored) {
  World world;
  const std::string unknown_message = "\x03\xA2\x06\x00"s;
  const auto answers =
      world.exchange(bytes_of(hello(1, 9)) + unknown_message + bytes_of(requests::list_rooms()));
  ASSERT_EQ(answers.size(), 2U);
  EXPECT_EQ(answers[0].welcome().protocol_version(), newest_protocol_version);
  EXPECT_TRUE(answers[1].has_room_list());
}

TEST(Hello, WithoutTheRoomsRulesCanWatchButNotPlay) {
  Duel duel(setup_for(3));
  const auto answers = duel.world.exchange(bytes_of(hello(1, 1)) +
                                           bytes_of(requests::join_room("r", v1::ROLE_PLAYER)) +
                                           bytes_of(requests::set_role(v1::ROLE_PLAYER)));
  EXPECT_EQ(duel.ann.room().members(2).role(), v1::ROLE_SPECTATOR);
  EXPECT_EQ(std::ranges::count_if(
                answers, [](const auto& a) { return a.error().code() == v1::ERROR_CODE_VERSION; }),
            1);
}

TEST(WrongState, GetsAnErrorAndTheConnectionLives) {
  Duel duel;
  SimClient& outsider = duel.world.connect("outsider");
  v1::ClientMessage input;
  input.mutable_input();
  for (const auto& request :
       {requests::set_ready(true), requests::leave_room(), input, hello(1, 1)}) {
    EXPECT_EQ(duel.world.refusal_of(outsider, request), v1::ERROR_CODE_WRONG_STATE);
  }
  EXPECT_EQ(duel.world.refusal_of(duel.ann, requests::join_room("r", v1::ROLE_PLAYER)),
            v1::ERROR_CODE_WRONG_STATE);
  EXPECT_EQ(duel.world.refusal_of(duel.ann, requests::abort_match()), v1::ERROR_CODE_WRONG_STATE);
  EXPECT_EQ(duel.world.refusal_of(outsider, requests::join_room("r", v1::ROLE_SPECTATOR)),
            accepted);
}

TEST(Input, OutsideTheClocksBoundsIsDroppedWithANewEpoch) {
  const std::vector<std::pair<v1::ClientMessage, std::string>> cases{
      {drop_at(500, 501), "next_tick"},
      {drop_at(0, 1), "next_tick"},
      {drop_at(0, 60), "an action's tick"},
      {drop_at(60, 60), "an action's tick"},
      {drop_at(59, 60, max_actions_per_tick + 1), "number of actions"}};
  for (const auto& [input, says] : cases) {
    Duel duel;
    duel.start();
    duel.world.run_until([&] { return duel.ann.has_reached(50); });
    duel.ann.socket().write(bytes_of(input));
    duel.world.run_for(2s);
    ASSERT_EQ(duel.ann.errors.size(), 1U) << says;
    EXPECT_EQ(duel.ann.errors[0].code(), v1::ERROR_CODE_BAD_INPUT);
    EXPECT_THAT(duel.ann.errors[0].message(), HasSubstr(says));
    EXPECT_EQ(duel.bob.round().seats[0].board.tally.pieces, 0);
    duel.ann.act(Action::hard_drop);
    duel.world.run_for(1s);
    EXPECT_EQ(duel.bob.round().seats[0].board.tally.pieces, 1);
  }
}

TEST(Input, ThatIsALittleEarlyWaitsForTheMatchClock) {
  Duel duel;
  duel.start();
  duel.ann.freeze(1s);
  Tick heard_at = 0;
  duel.bob.on_message = [&](const v1::ServerMessage& message) {
    for (const v1::Diff& diff : message.feed().diffs()) {
      if (!diff.changes().empty()) heard_at = duel.bob.round().tick;
    }
  };
  duel.ann.ask(drop_at(25, 26));
  duel.world.run_for(900ms);
  EXPECT_GE(heard_at, 24);
}

}  // namespace
}  // namespace linefall::sim
