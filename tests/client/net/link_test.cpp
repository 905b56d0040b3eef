#include "client/net/server_link.hpp"

#include <gmock/gmock.h>

#include "client/core/session/requests.hpp"
#include "client/net/embedded_server.hpp"
#include "client/net/profile.hpp"
#include "tests/support/server_process.hpp"

namespace linefall::client {
namespace {

using testing::HasSubstr;

bool comes_to(ServerLink& link, const std::function<bool(Session&)>& condition) {
  return test::eventually([&] {
    bool holds = false;
    link.with_session([&](Session& session) { holds = condition(session); });
    return holds;
  });
}

bool is_welcomed(ServerLink& link) {
  return comes_to(link, [](Session& session) { return session.welcome().has_value(); });
}

bool has_members(ServerLink& link, int count) {
  return comes_to(link, [&](Session& session) {
    return session.room() && session.room()->members_size() == count;
  });
}

void enter_room(ServerLink& link) {
  link.with_session([](Session& session) {
    session.request(requests::join_room("room", v1::ROLE_PLAYER, {}, v1::RoomSetup{}));
  });
}

LinkStatus final_status(const ServerLink& link) {
  EXPECT_TRUE(test::eventually([&] { return link.status().state == LinkStatus::State::closed; }));
  return link.status();
}

TEST(ServerLink, TalksToTheEmbeddedServerWhichAllowsPausing) {
  const EmbeddedServer server;
  ServerLink link(server.link_options("ann"));
  enter_room(link);  // Before it is open.
  ASSERT_TRUE(has_members(link, 1));

  link.with_session([](Session& session) { EXPECT_TRUE(session.welcome()->allows_pause()); });
  EXPECT_EQ(link.status().state, LinkStatus::State::open);
  EXPECT_GT(link.status().bytes_in, 0U);
  EXPECT_GT(link.status().bytes_out, 0U);
}

TEST(ServerLink, PlaysOnWhileNobodyLooksAtIt) {
  const EmbeddedServer server;
  std::atomic<int> ticks_driven = 0;
  ServerLink link(server.link_options("ann"));
  link.with_session([&](Session& session) {
    session.set_driver([&](const Board&) {
      ++ticks_driven;
      return Actions{};
    });
  });
  enter_room(link);
  ASSERT_TRUE(has_members(link, 1));
  link.with_session([](Session& session) {
    session.request(requests::add_bot(1));
    session.request(requests::start_match());
  });
  EXPECT_TRUE(test::eventually([&] { return ticks_driven > 30; }));
}

TEST(ServerLink, ShowsTheProfilesIdentityAndLeavesItsRoomAtTheEnd) {
  const EmbeddedServer server;
  const test::TempFolder profile;
  ServerLink ann(server.link_options("ann"));
  enter_room(ann);
  ASSERT_TRUE(has_members(ann, 1));
  {
    LinkOptions options = server.link_options("bob");
    options.profile = profile.path();
    ServerLink bob(options);
    enter_room(bob);
    ASSERT_TRUE(has_members(bob, 2));
    ASSERT_TRUE(has_members(ann, 2));
    ann.with_session([&](Session& session) {
      EXPECT_EQ(session.room()->members(1).identity(),
                Profile(profile.path()).credentials().fingerprint());
    });
  }
  EXPECT_TRUE(has_members(ann, 1));
}

TEST(ServerLink, ReceivesNothingFromAServerWithAnotherKey) {
  const EmbeddedServer server;
  LinkOptions options = server.link_options("ann");
  const auto real_key = std::exchange(options.trusted_key, std::string(64, '0'));
  const LinkStatus status = final_status(ServerLink(options));
  EXPECT_EQ(status.changed_key, real_key);
  EXPECT_EQ(status.bytes_in, 0U);
}

TEST(ServerLink, ExplainsAMalformedAddress) {
  const LinkStatus status = final_status(ServerLink({.server = "127.0.0.1:port", .name = "ann"}));
  EXPECT_THAT(status.problem, HasSubstr("the port must be a number"));
}

TEST(ServerLink, ExplainsAServerThatIsNotThere) {
  const LinkOptions options = EmbeddedServer().link_options("ann");
  EXPECT_THAT(final_status(ServerLink(options)).problem,
              HasSubstr("Cannot reach " + options.server));
}

TEST(ServerLink, ExplainsAServerThatIsSomethingElse) {
  test::ServerProcess server;
  const LinkStatus status =
      final_status(ServerLink({.server = server.http_address(), .name = "ann"}));
  EXPECT_THAT(status.problem, HasSubstr("Cannot reach " + server.http_address()));
}

TEST(ServerLink, ReportsTheServersFatalError) {
  std::optional<EmbeddedServer> server(std::in_place);
  LinkOptions options = server->link_options("ann");
  options.reconnect_time = {};
  ServerLink link(options);
  ASSERT_TRUE(is_welcomed(link));
  server.reset();

  const LinkStatus status = final_status(link);
  link.with_session([&](Session& session) {
    const std::vector<Notice> notices = session.take_notices();
    ASSERT_FALSE(notices.empty());
    EXPECT_EQ(std::get<v1::Error>(notices.back()).code(), v1::ERROR_CODE_STOPPING);
    EXPECT_EQ(std::get<v1::Error>(notices.back()).message(), status.problem);
  });
}

TEST(ServerLink, NoticesAServerThatGoesSilent) {
  test::ServerProcess server;
  ServerLink link({.server = server.address(),
                   .name = "ann",
                   .silence_timeout = std::chrono::seconds{1},
                   .reconnect_time = {}});
  ASSERT_TRUE(
      test::eventually([&] { return link.status().state != LinkStatus::State::connecting; }));
  server.process().suspend();
  EXPECT_THAT(final_status(link).problem, HasSubstr("nothing was heard for 1 s"));
}

}  // namespace
}  // namespace linefall::client
