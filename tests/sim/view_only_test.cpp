// Clients that came in by the server's view token.
#include <gmock/gmock.h>

#include "tests/sim/scripted_client.hpp"

namespace linefall::sim {
namespace {

class ViewOnly : public testing::Test {
 protected:
  ViewOnly() {
    viewer.ask(hello_with("look"));
    host.ask(requests::create_room("r", setup_for(2)));
  }

  static v1::ClientMessage hello_with(const std::string& token) {
    v1::ClientMessage hello = requests::hello("viewer");
    hello.mutable_hello()->set_view_token(token);
    return hello;
  }

  v1::RoomState room() const {
    v1::RoomState latest;
    for (const v1::ServerMessage& message : viewer.heard()) {
      if (message.has_room_state()) latest = message.room_state();
    }
    return latest;
  }

  const std::string key = std::string(64, 'a');
  const v1::ClientMessage watch = requests::join_room("r", v1::ROLE_SPECTATOR);
  World world{1, {.policy = {.password = "sesame", .view_token = "look", .admins = {key}}}};
  // One key for both, and an admin's: the token decides, not the key.
  ScriptedClient viewer{world, server::ClientInfo{.identity = key}};
  ScriptedClient host{world, "host", key};
};

TEST_F(ViewOnly, ComesByTheRightTokenInHelloOrInTheWebSocketsAddress) {
  EXPECT_TRUE(viewer.last().welcome().view_only());
  const v1::Welcome full = host.heard().front().welcome();
  EXPECT_FALSE(full.view_only());
  EXPECT_EQ(full.view_token(), "look");
  ScriptedClient page(world, server::ClientInfo{.access = server::Access::view_only});
  EXPECT_TRUE(page.ask(requests::hello("viewer")).welcome().view_only());
  for (const char* wrong : {"", "loo", "looks", "sesame"}) {
    EXPECT_EQ(ScriptedClient(world, server::ClientInfo{}).ask(hello_with(wrong)).error().code(),
              v1::ERROR_CODE_WRONG_SERVER_PASSWORD);
  }
}

TEST_F(ViewOnly, IsDisconnectedByAReloadOnlyIfThatRevokesTheToken) {
  const auto reload = [&](const char* token) {
    world.context().reload({.password = "sesame", .view_token = token},
                           [] { return server::BanList{}; });
    host.ask(requests::list_rooms());
  };
  reload("look");
  EXPECT_FALSE(viewer.last().has_error());
  reload("another");
  EXPECT_TRUE(viewer.last().error().fatal());
  EXPECT_TRUE(host.last().has_room_list());
}

TEST_F(ViewOnly, IsRefusedEveryKindOfMessageButThoseThatOnlyLook) {
  using Request = v1::ClientMessage;
  viewer.ask(watch);
  std::set<int> others;
  for (int field = 1; field < 128; ++field) {
    // That field, empty, as it is on the wire.
    const int tag = field << 3 | 2;
    const std::string head =
        tag < 128 ? std::string{static_cast<char>(tag)}
                  : std::string{static_cast<char>(tag | 128), static_cast<char>(tag >> 7)};
    Request request;
    ASSERT_TRUE(request.ParseFromString(head + '\0'));
    if (request.body_case() == Request::BODY_NOT_SET) continue;
    const v1::Error error = viewer.ask(request).error();
    const bool is_refused =
        error.id() == "server.view_only" && std::cmp_equal(error.request(), field);
    if (!is_refused) others.insert(field);
    if (request.has_leave_room()) viewer.ask(watch);
  }
  EXPECT_THAT(others, testing::UnorderedElementsAre(
                          Request::kPing, Request::kListRooms, Request::kLeaveRoom,
                          Request::kSetFocus, Request::kListMatches, Request::kGetReplay,
                          Request::kGetPlayerRecord, Request::kGetLeaderboard,
                          // These are out of turn for anyone.
                          Request::kHello, Request::kGetChallenge, Request::kProveKey));
}

TEST_F(ViewOnly, CannotMakeARoomOrTakeItsKeysPlaceInOne) {
  EXPECT_EQ(
      viewer.ask(requests::join_room("new", v1::ROLE_SPECTATOR, {}, setup_for(2))).error().code(),
      v1::ERROR_CODE_VIEW_ONLY);
  const v1::Joined place = host.heard().at(1).joined();
  EXPECT_EQ(viewer.ask(requests::resume_seat(place)).error().code(), v1::ERROR_CODE_NO_SUCH_SEAT);
  host.ask(requests::set_role(v1::ROLE_SPECTATOR));
  world.run_for(longest_silence);
  viewer.ask(watch);
  ASSERT_EQ(room().members_size(), 2);
  EXPECT_EQ(room().host(), place.member());
  EXPECT_FALSE(room().members(1).admin());
}

TEST_F(ViewOnly, IsNeverHandedTheRoomAndInheritsNeitherItNorASeat) {
  viewer.ask(watch);
  host.ask(requests::hand_over(room().members(1).id()));
  EXPECT_THAT(host.heard(), testing::Contains(testing::ResultOf(
                                [](const auto& message) { return message.error().id(); },
                                "room.view_only_host")));
  host.ask(requests::leave_room());
  ScriptedClient second(world, server::ClientInfo{.access = server::Access::view_only});
  second.ask(requests::hello("second"));
  second.ask(watch);
  world.run_for(2s);
  EXPECT_EQ(room().host(), 0U);
  EXPECT_EQ(room().members(0).role(), v1::ROLE_SPECTATOR);

  host.ask(requests::join_room("r", v1::ROLE_PLAYER));
  world.run_for(2s);
  EXPECT_EQ(room().host(), room().members(2).id());
}

TEST_F(ViewOnly, SeesAMatch) {
  viewer.ask(watch);
  host.ask(requests::add_bot(1));
  host.ask(requests::start_match());
  world.run_for(5s);
  EXPECT_TRUE(std::ranges::any_of(viewer.heard(), &v1::ServerMessage::has_feed));
}

}  // namespace
}  // namespace linefall::sim
