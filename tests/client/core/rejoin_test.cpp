// What a session asks of a server after a lost connection, for each answer that it can get.

#include <gmock/gmock.h>

#include "client/core/session/requests.hpp"
#include "client/core/session/session.hpp"

namespace linefall::client {
namespace {

using namespace std::chrono_literals;
using Request = v1::ClientMessage;

v1::Member member_of(std::uint32_t id, const std::string& name, v1::Role role = v1::ROLE_PLAYER) {
  v1::Member member;
  member.set_id(id);
  member.set_name(name);
  member.set_role(role);
  member.set_connected(true);
  return member;
}

class Rejoin : public testing::Test {
 protected:
  // The first member is the host.
  void describe(const std::vector<v1::Member>& members) {
    v1::ServerMessage message;
    v1::RoomState& room = *message.mutable_room_state();
    room.mutable_setup()->set_first_to(3);
    room.set_has_password(is_locked);
    room.set_host(members.front().id());
    room.mutable_members()->Add(members.begin(), members.end());
    session.receive(message, now);
  }

  void admit(std::uint32_t id, const std::vector<v1::Member>& members) {
    v1::ServerMessage message;
    message.mutable_joined()->set_room("den");
    message.mutable_joined()->set_member(id);
    message.mutable_joined()->set_token("token " + std::to_string(id));
    session.receive(message, now);
    describe(members);
  }

  void welcome(std::uint64_t run_id) {
    v1::ServerMessage message;
    message.mutable_welcome()->set_run_id(run_id);
    session.receive(message, now);
  }

  void enter(std::uint32_t id, const std::vector<v1::Member>& members) {
    session.request(requests::join_room("den", v1::ROLE_PLAYER, "sesame"));
    welcome(1);
    admit(id, members);
    session.take_notices();
  }

  void reconnect(std::uint64_t run_id) {
    session.reconnect();
    EXPECT_EQ(only_request().hello().password(), "door");
    welcome(run_id);
  }

  void refuse(v1::ErrorCode code) {
    v1::ServerMessage message;
    message.mutable_error()->set_code(code);
    message.mutable_error()->set_request(only_request().body_case());
    session.receive(message, now);
  }

  Request only_request() {
    session.advance(now += 1s);
    std::vector<Request> sent = session.take_outgoing();
    std::erase_if(sent, [](const Request& request) { return request.has_ping(); });
    EXPECT_EQ(sent.size(), 1U);
    return sent.empty() ? Request{} : sent.front();
  }

  Returned::To arrival() { return std::get<Returned>(session.take_notices().at(0)).to; }

  Session session{"ann", "door"};
  Time now{};
  bool is_locked = true;
  const v1::Member bob = member_of(1, "bob");
  const v1::Member ann = member_of(2, "ann");
};

TEST_F(Rejoin, KeepsTheRoomInViewAndHoldsChatUntilTheSeatIsBack) {
  enter(2, {bob, ann});
  reconnect(1);
  session.request(requests::say("back"));
  EXPECT_EQ(only_request().resume_seat().token(), "token 2");
  EXPECT_EQ(session.me()->name(), "ann");
  admit(2, {bob, ann});
  EXPECT_EQ(arrival(), Returned::To::its_place);
  EXPECT_EQ(only_request().say().text(), "back");
  EXPECT_FALSE(session.is_returning());
}

TEST_F(Rejoin, ALatecomerWatches) {
  enter(2, {bob, ann});
  reconnect(1);
  refuse(v1::ERROR_CODE_NO_SUCH_SEAT);
  EXPECT_EQ(only_request().join_room().role(), v1::ROLE_SPECTATOR);
  admit(3, {bob, member_of(3, "ann", v1::ROLE_SPECTATOR)});
  EXPECT_EQ(arrival(), Returned::To::the_audience);
}

TEST_F(Rejoin, APlayerWhoLosesTheRaceToMakeTheRoomStillPlays) {
  enter(2, {bob, ann});
  reconnect(1);
  refuse(v1::ERROR_CODE_NO_SUCH_SEAT);
  only_request();
  admit(2, {bob, member_of(2, "ann", v1::ROLE_SPECTATOR)});
  EXPECT_EQ(arrival(), Returned::To::a_new_room);
  EXPECT_EQ(only_request().set_role().role(), v1::ROLE_PLAYER);
}

TEST_F(Rejoin, APlayerOutwaitsADrainMakesTheRoomAndHandsItToItsHost) {
  enter(2, {bob, ann});
  reconnect(2);
  for (const Time end = now + 2 * longest_wait_for_room; now < end;)
    refuse(v1::ERROR_CODE_STOPPING);
  const v1::JoinRoom join = only_request().join_room();
  EXPECT_EQ(join.create_if_missing().first_to(), 3U);
  EXPECT_EQ(join.password(), "sesame");
  admit(1, {member_of(1, "ann")});
  describe({member_of(1, "ann"), member_of(2, "bob")});
  EXPECT_EQ(only_request().hand_over().member(), 2U);
}

TEST_F(Rejoin, ALockedRoomsMemberLeavesAnOpenRoomThatHasTakenItsName) {
  enter(2, {bob, ann});
  reconnect(2);
  only_request();
  is_locked = false;
  admit(2, {member_of(1, "eve"), ann});
  EXPECT_TRUE(only_request().has_leave_room());
}

TEST_F(Rejoin, AHostSeatsItsBotsAgain) {
  v1::Member bot = member_of(3, "Bot");
  bot.set_bot_level(4);
  enter(2, {ann, bot});
  reconnect(2);
  only_request();
  admit(1, {member_of(1, "ann")});
  describe({member_of(1, "ann")});
  EXPECT_EQ(only_request().add_bot().level(), 4U);
}

TEST_F(Rejoin, ASpectatorWaitsForItsRoomButNotForEver) {
  enter(2, {bob, member_of(2, "ann", v1::ROLE_SPECTATOR)});
  reconnect(2);
  for (const Time end = now + longest_wait_for_room; now < end;) {
    ASSERT_TRUE(session.is_returning());
    refuse(v1::ERROR_CODE_NO_SUCH_ROOM);
  }
  EXPECT_EQ(std::get<v1::Left>(session.take_notices().at(0)).reason(), v1::LEAVE_REASON_CLOSED);
  EXPECT_FALSE(session.room());
}

TEST_F(Rejoin, ALeaveThatWasLostIsSentAgain) {
  enter(2, {bob, ann});
  session.request(requests::leave_room());
  reconnect(1);
  EXPECT_TRUE(only_request().has_resume_seat());
  admit(2, {bob, ann});
  EXPECT_TRUE(only_request().has_leave_room());
}

}  // namespace
}  // namespace linefall::client
