#include "server/net/server.hpp"

#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>

#include "common/wire/rules_wire.hpp"
#include "server/web/health.hpp"
#include "server/web/metrics.hpp"
#include "server/web/web_server.hpp"
#include "tests/support/http_get.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/temp_folder.hpp"
#include "tests/support/wait.hpp"

namespace linefall::server {
namespace {

using test::RawClient;
using Reply = v1::ServerMessage;

v1::RoomState enter_room(RawClient& client, const std::string& name) {
  v1::ClientMessage join;
  join.mutable_join_room()->set_room("room");
  join.mutable_join_room()->mutable_create_if_missing();
  client.say_hello(name);
  client.send(join);
  return client.await(Reply::kRoomState).room_state();
}

TEST(Server, KnowsAPlayerByTheirKeyAndAGuestByNone) {
  const Server server({.threads = 2});
  const auto key = net::Credentials::generate();
  RawClient player(to_string(server.address()), key);
  RawClient guest(to_string(server.address()));
  enter_room(player, "ann");
  const v1::RoomState room = enter_room(guest, "bob");

  ASSERT_EQ(room.members_size(), 2);
  EXPECT_EQ(room.members(0).identity(), key.fingerprint());
  EXPECT_EQ(room.members(1).identity(), "");
}

TEST(Server, KeepsItsKeyOnlyIfItHasADataFolder) {
  const test::TempFolder data;
  const auto key_with = [](const ServerOptions& options) { return Server(options).fingerprint(); };
  EXPECT_EQ(key_with({.data_dir = data.path()}), key_with({.data_dir = data.path()}));
  EXPECT_NE(key_with({}), key_with({}));
}

TEST(Server, InsideAClientPlaysOnWithoutItsRecordsAndSaysWhy) {
  const test::TempFolder folder;
  const Server server({.data_dir = folder.write("a file", "") / "data",
                       .keeps_key = false,
                       .store = {.must_open = false}});
  RawClient client(to_string(server.address()));
  EXPECT_EQ(enter_room(client, "ann").members_size(), 1);
  v1::ClientMessage request;
  request.mutable_list_matches();
  client.send(request);
  const v1::Error error = client.await(Reply::kError).error();
  EXPECT_EQ(error.code(), v1::ERROR_CODE_RECORDS_UNAVAILABLE);
  EXPECT_THAT(error.message(), testing::HasSubstr("Not a directory"));
}

TEST(Server, DrawsNewSecretsAtEachStart) {
  const auto first_token = [] {
    const Server server({});
    RawClient client(to_string(server.address()));
    client.say_hello("ann");
    v1::ClientMessage create;
    create.mutable_create_room()->set_room("room");
    client.send(create);
    return client.await(Reply::kJoined).joined().token();
  };
  EXPECT_NE(first_token(), first_token());
}

TEST(Server, TellsItsClientsWhenItStops) {
  std::optional<Server> server(ServerOptions{.threads = 2});
  RawClient client(to_string(server->address()));
  enter_room(client, "ann");
  server.reset();
  EXPECT_EQ(client.await(Reply::kError).error().code(), v1::ERROR_CODE_STOPPING);
  EXPECT_TRUE(client.gets_closed());
}

TEST(Server, DropsAnIdleClient) {
  const Server server({.timeouts = {.silence = std::chrono::milliseconds{50}}});
  RawClient client(to_string(server.address()));
  EXPECT_TRUE(client.gets_closed());
}

TEST(Server, TellsConnectionsOverItsLimitWhyAndServesTheRest) {
  const Server server({.connections = {.limits = {.total = 1}}});
  RawClient first(to_string(server.address()));
  first.say_hello("ann");
  first.await(Reply::kWelcome);

  RawClient second(to_string(server.address()));
  second.say_hello("bob");
  const v1::Error error = second.await(Reply::kError).error();
  EXPECT_EQ(error.code(), v1::ERROR_CODE_FULL);
  EXPECT_TRUE(error.fatal());
  EXPECT_THAT(error.message(), testing::HasSubstr("the server is full"));
  EXPECT_TRUE(second.gets_closed());
  v1::ClientMessage ping;
  ping.mutable_ping()->set_client_time_us(7);
  first.send(ping);
  EXPECT_EQ(first.await(Reply::kPong).pong().client_time_us(), 7);
}

TEST(WebServer, IsHealthyWhileItRuns) {
  Server server({});
  const Metrics metrics;
  std::optional<WebServer> http(std::in_place, server, metrics, net::Address{"127.0.0.1", 0});
  const net::Address address = http->address();
  EXPECT_NO_THROW(check_health(address));
  Server second({});
  EXPECT_THROW(WebServer(second, metrics, address), std::runtime_error)
      << "two servers share a port";
  http.reset();
  EXPECT_THROW(check_health(address), std::runtime_error);
}

MatchRecord finished_sprint() {
  MatchRecord record;
  record.replay.set_match_id("m1");
  *record.replay.mutable_rules() = rules_to_wire({.mode = Mode::sprint}, "standard");
  record.replay.add_players()->set_name("ann");
  v1::RoundEnded& result = *record.replay.add_rounds()->mutable_result();
  result.set_match_over(true);
  result.add_seats();
  return record;
}

TEST(WebServer, IsDegradedButAnswers200WhileResultsAreNotSaved) {
  const test::TempFolder data;
  constexpr std::chrono::milliseconds moment{10};
  Server server(
      {.data_dir = data.path(), .store = {.retry_interval = moment, .lock_wait = moment}});
  const Metrics metrics;
  const WebServer http(server, metrics, {"127.0.0.1", 0});
  const auto get = [&](const std::string& target) {
    return test::http_get(to_string(http.address()), target);
  };
  SQLite::Database other((data.path() / "records.sqlite").string(), SQLite::OPEN_READWRITE,
                         static_cast<int>(test::patience / std::chrono::milliseconds{1}));
  other.exec("BEGIN IMMEDIATE");
  server.store()->save(finished_sprint(), [](const Reply& /*reply*/) {});
  server.store()->wait_for_replies();
  EXPECT_EQ(get("/healthz").status, 200);
  EXPECT_THAT(get("/healthz").body,
              testing::MatchesRegex("degraded: 1 results are not saved \\(.*locked.*\\)\n"));
  EXPECT_THAT(get("/metrics").body, testing::HasSubstr("\nlinefall_unsaved_results 1\n"));

  other.exec("ROLLBACK");
  EXPECT_TRUE(test::eventually([&] { return get("/healthz").body == "ok\n"; }));
}

}  // namespace
}  // namespace linefall::server
