// The tokens that let a link's holder into a locked room.
#include <gmock/gmock.h>

#include "tests/sim/world.hpp"
#include "tests/support/regex.hpp"

namespace linefall::sim {
namespace {

class Invites : public testing::Test {
 protected:
  Invites() {
    world.refusal_of(host, requests::create_room("den", {}, "sesame"));
    world.refusal_of(host, requests::get_invite());
    token = host.session().invite();
  }

  SimClient& connect(const std::string& name) {
    const std::string key(64, name.front());
    return world.connect(name, {}, key, [this, key] { return world.open_socket({}, key); });
  }

  v1::ErrorCode join(SimClient& client, const std::string& invite,
                     const std::string& password = {}) {
    return world.refusal_of(client,
                            requests::join_room("den", v1::ROLE_SPECTATOR, password, {}, invite));
  }

  static constexpr v1::ErrorCode no_error = v1::ERROR_CODE_UNSPECIFIED;

  World world;
  SimClient& host = connect("ann");
  SimClient& guest = connect("bob");
  std::string token;
};

TEST_F(Invites, OpenOnlyTheirOwnRoomAndAreNotItsPassword) {
  EXPECT_THAT(token, test::matches_regex("[0-9A-Za-z]{22}"));
  SimClient& other = connect("cat");
  world.refusal_of(other, requests::create_room("other", {}, "sesame"));
  world.refusal_of(other, requests::get_invite());
  for (const std::string& wrong :
       {other.session().invite(), token.substr(1), token + "a", std::string("sesame")})
    EXPECT_EQ(join(guest, wrong), v1::ERROR_CODE_WRONG_PASSWORD) << wrong;
  EXPECT_EQ(join(guest, "", token), v1::ERROR_CODE_WRONG_PASSWORD);
  EXPECT_EQ(join(guest, token), no_error);
  EXPECT_THAT(world.log(), testing::Not(testing::Contains(testing::HasSubstr(token))));
}

TEST_F(Invites, AreRevokedOnlyByTheHostAndThoseInsideCanStillRejoin) {
  ASSERT_EQ(join(guest, token), no_error);
  EXPECT_EQ(world.refusal_of(guest, requests::get_invite(true)), v1::ERROR_CODE_NOT_HOST);
  EXPECT_EQ(world.refusal_of(host, requests::get_invite(true)), no_error);
  SimClient& late = connect("cat");
  EXPECT_EQ(join(late, token), v1::ERROR_CODE_WRONG_PASSWORD);
  EXPECT_THAT(late.errors.at(0).message(), testing::HasSubstr("ask for a new one"));
  EXPECT_EQ(join(late, token, "sesame"), no_error);
  EXPECT_EQ(late.session().invite(), host.session().invite());

  guest.socket().reset();
  world.run_until([&] { return !guest.returns.empty(); }, 10s);
  EXPECT_THAT(guest.departures, testing::IsEmpty());
}

TEST_F(Invites, AreRevokedByANewPasswordAndByNoOtherChange) {
  world.refusal_of(host, requests::configure_room(setup_for(3), "sesame"));
  EXPECT_EQ(join(guest, token), no_error);
  world.refusal_of(host, requests::configure_room({}, "barley"));
  SimClient& late = connect("cat");
  EXPECT_EQ(join(late, token), v1::ERROR_CODE_WRONG_PASSWORD);
  EXPECT_EQ(join(late, guest.session().invite()), no_error);

  world.refusal_of(host, requests::configure_room({}, ""));
  EXPECT_EQ(guest.session().invite(), "");
  EXPECT_EQ(world.refusal_of(host, requests::get_invite(true)), v1::ERROR_CODE_WRONG_STATE);
}

TEST_F(Invites, DoNotLetAKickedKeyBackInOrAGuestIntoARoomForKeys) {
  ASSERT_EQ(join(guest, token), no_error);
  world.refusal_of(host, requests::kick(guest.me().id()));
  EXPECT_EQ(join(guest, token), v1::ERROR_CODE_KICKED);

  v1::RoomSetup for_keys;
  for_keys.set_keys_only(true);
  world.refusal_of(host, requests::configure_room(for_keys));
  EXPECT_EQ(join(world.connect("cat"), token), v1::ERROR_CODE_KEY_REQUIRED);
}

TEST_F(Invites, OutlastARestartOfTheServer) {
  ASSERT_EQ(join(guest, token), no_error);
  world.restart_server();
  world.run_until([&] { return !guest.returns.empty() && !host.returns.empty(); }, 30s);
  EXPECT_TRUE(guest.room().has_password());
  EXPECT_EQ(join(connect("cat"), token), no_error);
}

TEST_F(Invites, CannotBeChosenShortByWhoeverMakesARoom) {
  world.refusal_of(guest, requests::join_room("new", v1::ROLE_PLAYER, "p", v1::RoomSetup{}, "a"));
  EXPECT_EQ(guest.session().invite().size(), token.size());
}

TEST_F(Invites, AreNeverSentToAViewOnlyClient) {
  const auto socket = std::make_shared<SimSocket>(world.scheduler(), LinkModel{}, 1);
  socket->attach(std::make_shared<server::ClientSession>(
      world.context(), socket, server::ClientInfo{.access = server::Access::view_only}));
  std::string received;
  socket->on_bytes = [&](std::string_view bytes) { received += bytes; };
  for (const v1::ClientMessage& request :
       {requests::hello("eve"), requests::join_room("den", v1::ROLE_SPECTATOR, {}, {}, token),
        requests::get_invite()})
    socket->write(*frame_of(request).bytes);
  world.run_for(1s);
  ASSERT_EQ(host.room().members_size(), 2);
  world.refusal_of(host, requests::get_invite(true));
  EXPECT_THAT(received, testing::Not(testing::HasSubstr(token)));
  EXPECT_THAT(received, testing::Not(testing::HasSubstr(host.session().invite())));
}

}  // namespace
}  // namespace linefall::sim
