// A link whose connection breaks.

#include <gmock/gmock.h>

#include "client/core/session/reconnect_backoff.hpp"
#include "client/core/session/requests.hpp"
#include "client/net/embedded_server.hpp"
#include "client/net/server_link.hpp"
#include "tests/support/delaying_proxy.hpp"
#include "tests/support/server_process.hpp"

namespace linefall::client {
namespace {

using namespace std::chrono_literals;
using State = LinkStatus::State;
using test::DelayingProxy;
using test::eventually;

bool gets_to(ServerLink& link, const std::function<bool(Session&)>& condition) {
  return eventually([&] {
    bool holds = false;
    link.with_session([&](Session& session) { holds = condition(session); });
    return holds;
  });
}

bool is_greeted(ServerLink& link) {
  return gets_to(link, [](Session& session) { return session.welcome().has_value(); });
}

LinkStatus last_status(const ServerLink& link) {
  EXPECT_TRUE(eventually([&] { return link.status().state == State::closed; }));
  return link.status();
}

// Nothing moves on its board but by a key.
void start_practice(ServerLink& link) {
  v1::RoomSetup setup;
  for (const auto& [name, value] : {std::pair("mode", "practice"),
                                    {"gravity", "0"},
                                    {"gravity_ramp", "0"},
                                    {"piece_ticks", "0"}}) {
    v1::Setting& setting = *setup.mutable_rules()->add_settings();
    setting.set_name(name);
    setting.set_value(value);
  }
  link.with_session([&](Session& session) {
    session.request(requests::create_room("room", setup));
    session.request(requests::start_match());
  });
}

auto own_tally(const Session& session) { return session.round()->seats[0].board.tally; }

bool drops_a_piece(ServerLink& link) {
  return gets_to(link, [](Session& session) {
    const RoundView* round = session.round();
    if (round == nullptr || round->tick < 0 || session.is_returning()) return false;
    if (round->seats[0].board.piece.cells.empty()) return false;
    const auto before = own_tally(session).pieces;
    session.act(Action::hard_drop, steady_now());
    return own_tally(session).pieces > before;
  });
}

TEST(Reconnect, APlayerWhoseOldSocketStillLooksAliveHasTheSameSeatAndScore) {
  const EmbeddedServer server;
  LinkOptions options = server.link_options("ann");
  ServerLink watcher(options);
  DelayingProxy proxy(options.server);
  options.server = proxy.address();
  options.silence_timeout = 2s;
  ServerLink ann(options);
  start_practice(ann);
  ASSERT_TRUE(gets_to(ann, [](Session& session) { return session.round() != nullptr; }));
  watcher.with_session(
      [](Session& session) { session.request(requests::join_room("room", v1::ROLE_SPECTATOR)); });
  const auto has_placed = [](int pieces) {
    return [=](Session& session) {
      return session.round() != nullptr && own_tally(session).pieces == pieces;
    };
  };
  ASSERT_TRUE(drops_a_piece(ann));
  ASSERT_TRUE(gets_to(watcher, has_placed(1)));
  v1::Joined seat;
  std::int64_t score = 0;
  ann.with_session([&](Session& session) {
    seat = *session.seat();
    score = own_tally(session).score;
  });

  proxy.fall_silent();
  ASSERT_TRUE(drops_a_piece(ann));  // The server never receives this one.
  ASSERT_TRUE(gets_to(ann, has_placed(1)));
  EXPECT_GE(ann.status().reconnects, 1);
  ann.with_session([&](Session& session) {
    EXPECT_EQ(session.seat()->member(), seat.member());
    EXPECT_EQ(own_tally(session).score, score);
  });
  ASSERT_TRUE(drops_a_piece(ann));
  EXPECT_TRUE(gets_to(watcher, has_placed(2)));

  ann.with_session([](Session& session) { session.request(requests::abort_match()); });
  EXPECT_TRUE(gets_to(ann, [](Session& session) {
    for (const Notice& notice : session.take_notices()) {
      const auto* match = std::get_if<MatchFinished>(&notice);
      if (match == nullptr) continue;
      EXPECT_EQ(match->last_round.result->seats(0).tally().pieces(), 2U);
      EXPECT_GE(match->corrections, 1);
      return true;
    }
    return false;
  }));
}

// As when a window is dragged or minimised: for longer than the link bears silence.
TEST(Reconnect, IsNotNeededWhileTheProgramIgnoresItsLink) {
  const EmbeddedServer server;
  LinkOptions options = server.link_options("ann");
  options.silence_timeout = 3s;
  ServerLink link(options);
  ASSERT_TRUE(is_greeted(link));
  const Time ignored_until = steady_now() + options.silence_timeout + 500ms;
  EXPECT_TRUE(eventually([&] { return link.status().received_at > ignored_until; }));
  EXPECT_EQ(link.status().reconnects, 0);
}

TEST(Reconnect, StopsAtAnotherKeyEvenForAGuest) {
  const EmbeddedServer server;
  const EmbeddedServer impostor;
  DelayingProxy proxy(server.link_options("").server);
  ServerLink link({.server = proxy.address(), .name = "ann"});
  ASSERT_TRUE(is_greeted(link));
  proxy.forward_to(impostor.link_options("").server);
  proxy.reset();
  const LinkStatus status = last_status(link);
  EXPECT_EQ(status.changed_key, impostor.link_options("").trusted_key);
  EXPECT_EQ(status.reconnects, 0);
}

TEST(Reconnect, GoesOnAfterAStopButNotPastAPassword) {
  const test::TempFolder data;
  std::optional<test::ServerProcess> server(std::in_place, "127.0.0.1:0", data.path());
  DelayingProxy proxy(server->address());
  ServerLink link({.server = proxy.address(), .name = "ann", .server_password = "old"});
  ASSERT_TRUE(is_greeted(link));
  proxy.refuse_connections();
  server->process().interrupt();
  server->process().wait();
  ASSERT_TRUE(eventually([&] { return link.status().state == State::reconnecting; }));

  server.emplace("127.0.0.1:0", data.path(), std::vector<std::string>{"--password", "new"});
  proxy.forward_to(server->address());
  EXPECT_EQ(last_status(link).refusal, v1::ERROR_CODE_WRONG_SERVER_PASSWORD);
}

TEST(Reconnect, GivesUpAfterItsTime) {
  const EmbeddedServer server;
  DelayingProxy proxy(server.link_options("").server);
  ServerLink link({.server = proxy.address(), .name = "ann", .reconnect_time = 300ms});
  ASSERT_TRUE(is_greeted(link));
  proxy.refuse_connections();
  proxy.reset();
  EXPECT_THAT(last_status(link).problem, testing::HasSubstr("gave up"));
}

TEST(Backoff, GrowsToItsLimitDiffersByClientAndStartsOverAfterALongConnection) {
  Backoff backoff(1);
  EXPECT_LE(backoff.next_wait(), first_reconnect_wait);
  for (int tries = 0; tries < 100; ++tries) EXPECT_LE(backoff.next_wait(), longest_reconnect_wait);
  backoff.on_connection_lost(10ms);
  EXPECT_GE(backoff.next_wait(), longest_reconnect_wait / 2);
  backoff.on_connection_lost(1min);
  EXPECT_LE(backoff.next_wait(), first_reconnect_wait);
  EXPECT_NE(Backoff(1'000).next_wait(), Backoff(2'000'000).next_wait());
}

}  // namespace
}  // namespace linefall::client
