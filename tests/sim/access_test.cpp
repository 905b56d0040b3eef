// Access to the server: passwords, bans, admins, and stopping gently.
#include <gmock/gmock.h>

#include "client/core/session/requests.hpp"
#include "common/wire/limits.hpp"
#include "server/match/refusal.hpp"
#include "tests/sim/scripted_client.hpp"

namespace linefall::sim {
namespace {

using testing::HasSubstr;

const std::string admin_key(64, 'a');
const std::string eve_key(64, 'e');

TEST(ServerPassword, IsAskedOfAllButAdmins) {
  World world(1, {.policy = {.motd = "Welcome", .password = "sesame", .admins = {admin_key}}});
  EXPECT_EQ(ScriptedClient(world, "a", "").error(), v1::ERROR_CODE_WRONG_SERVER_PASSWORD);
  EXPECT_FALSE(ScriptedClient(world, "a", eve_key, "10.0.0.1", "Sesame").is_connected());
  EXPECT_EQ(ScriptedClient(world, "a", "", "10.0.0.1", "sesame").last().welcome().motd(),
            "Welcome");
  EXPECT_TRUE(ScriptedClient(world, "a", admin_key).last().has_welcome());
}

TEST(ServerForKeysOnly, TurnsGuestsAway) {
  World world(1, {.policy = {.keys_only = true}});
  EXPECT_EQ(ScriptedClient(world, "a", "").error(), v1::ERROR_CODE_KEY_REQUIRED);
  EXPECT_TRUE(ScriptedClient(world, "a", eve_key).last().has_welcome());
}

TEST(Reloading, ChangesWhoMayConnectAndDropsNobody) {
  World world;
  const ScriptedClient early(world, "early", "");
  world.context().reload({.password = "sesame", .admins = {admin_key}},
                         [] { return server::BanList{{eve_key, ""}}; });
  EXPECT_TRUE(early.is_connected());
  EXPECT_EQ(ScriptedClient(world, "a", "").error(), v1::ERROR_CODE_WRONG_SERVER_PASSWORD);
  EXPECT_EQ(ScriptedClient(world, "a", eve_key, "10.0.0.1", "sesame").error(),
            v1::ERROR_CODE_EXPELLED);
  EXPECT_TRUE(ScriptedClient(world, "a", admin_key).last().has_welcome());
}

TEST(Admin, AloneMayReloadOrPin) {
  int reloads = 0;
  const auto reload = [&](const server::Reply& reply) {
    ++reloads;
    reply(server::Refusal(v1::ERROR_CODE_INVALID, Message("line 3 is broken")).message());
  };
  World world(1, {.policy = {.admins = {admin_key}}, .reload = reload});
  for (const std::string& key : {eve_key, admin_key}) {
    ScriptedClient person(world, "a", key);
    const auto refused = person.order([](auto& order) { order.mutable_reload(); }).error();
    EXPECT_EQ(refused.request(), v1::ClientMessage::kAdminOrder);
    EXPECT_EQ(refused.message() == "line 3 is broken", key == admin_key);
    const auto pinned = person.order([](auto& order) { order.mutable_pin()->set_match_id("5f"); });
    EXPECT_EQ(pinned.has_admin_report(), key == admin_key);
  }
  EXPECT_EQ(reloads, 1);
  EXPECT_EQ(world.record_store().pins.size(), 1);
}

TEST(Admin, NobodyElseMayGiveCommands) {
  World world(1, {.policy = {.admins = {admin_key}}});
  const ScriptedClient bob(world, "bob", "");
  for (const std::string& key : {eve_key, std::string()}) {
    EXPECT_EQ(ScriptedClient(world, "eve", key).expel("bob", true).error().code(),
              v1::ERROR_CODE_NOT_ADMIN);
  }
  EXPECT_TRUE(bob.is_connected());
}

TEST(Admin, ListsPeopleWithTheirRoomsAndAnnouncesToAll) {
  World world(1, {.policy = {.admins = {admin_key}}});
  ScriptedClient eve(world, "eve", eve_key, "10.0.0.5");
  eve.ask(requests::create_room("den", {}));
  static_cast<void>(ScriptedClient(world, "gone", ""));
  ScriptedClient admin(world, "admin", admin_key);
  const auto report = admin.order([](auto& order) { order.mutable_list(); }).admin_report();
  ASSERT_EQ(report.people_size(), 2);
  EXPECT_EQ(report.people(0).room(), "den");
  EXPECT_EQ(report.people(0).address(), "10.0.0.5");

  admin.order([](auto& order) { order.set_announce("Pizza is here"); });
  EXPECT_EQ(eve.last().announcement().text(), "Pizza is here");
  admin.order([](auto& order) { order.set_announce("\x1b[2J"); });
  EXPECT_EQ(admin.error(), v1::ERROR_CODE_INVALID);
}

TEST(Admin, AKickForfeitsTheMatchAtOnceButIsNoBan) {
  World world(1, {.policy = {.admins = {admin_key}}});
  SimClient& ann = world.player("ann", setup_for(2));
  ScriptedClient eve(world, "Eve", eve_key);
  eve.ask(requests::join_room("r", v1::ROLE_PLAYER));
  eve.ask(requests::set_ready(true));
  world.start({&ann});
  ScriptedClient(world, "admin", admin_key).expel("eve", false);
  EXPECT_EQ(eve.last().error().message(), "an admin has kicked you off this server: spam");
  world.run_for(1s);
  EXPECT_THAT(winners_of(ann.matches.at(0)), testing::ElementsAre("ann"));
  EXPECT_TRUE(ScriptedClient(world, "eve", eve_key).is_connected());
}

TEST(Admin, ABanKeepsOutAKeyOrTheGuestsAtAnAddressUntilItIsLifted) {
  server::BanList kept;
  World world(
      1, {.policy = {.admins = {admin_key}}, .keep_bans = [&](const auto& bans) { kept = bans; }});
  ScriptedClient admin(world, "admin", admin_key, "10.0.0.9");
  const ScriptedClient eve(world, "eve", eve_key, "10.0.0.2");
  const ScriptedClient other_window(world, "eve 2", eve_key, "10.0.0.3");
  const ScriptedClient guest(world, "mal", "", "10.0.0.9");
  const ScriptedClient neighbour(world, "neighbour", "b", "10.0.0.9");
  const ScriptedClient other_guest(world, "other guest", "", "10.0.0.9");
  admin.expel("eve", true);
  const v1::AdminReport::Ban ban = admin.expel("#4", true).admin_report().bans(0);
  EXPECT_EQ(ban.subject(), "10.0.0.9");
  EXPECT_TRUE(ban.guests_only());
  EXPECT_FALSE(eve.is_connected() || other_window.is_connected() || guest.is_connected());
  EXPECT_TRUE(admin.is_connected() && neighbour.is_connected() && other_guest.is_connected());
  EXPECT_EQ(kept, (server::BanList{{eve_key, "spam"}, {"guests@10.0.0.9", "spam"}}));
  EXPECT_THAT(ScriptedClient(world, "new", eve_key, "10.0.0.7").last().error().message(),
              HasSubstr("spam"));
  EXPECT_FALSE(ScriptedClient(world, "new", "", "10.0.0.9").is_connected());
  EXPECT_TRUE(ScriptedClient(world, "new", "c", "10.0.0.9").is_connected());
  EXPECT_TRUE(ScriptedClient(world, "her brother", "b", "10.0.0.2").is_connected());

  admin.order([](auto& order) { order.set_unban(eve_key); });
  EXPECT_TRUE(ScriptedClient(world, "eve", eve_key).is_connected());
  admin.order([](auto& order) { order.set_unban("10.0.0.9"); });
  EXPECT_TRUE(ScriptedClient(world, "mal", "", "10.0.0.9").is_connected());
}

TEST(Admin, ACommandThatIsUnclearOrCannotBeKeptChangesNothing) {
  World world(1, {.policy = {.admins = {admin_key}},
                  .keep_bans = [](const auto&) { throw std::runtime_error("the disk is full"); }});
  ScriptedClient admin(world, "admin", admin_key);
  const ScriptedClient twin(world, "eve", "");
  const ScriptedClient eve(world, "EVE", eve_key);
  const ScriptedClient decoy(world, "#9", "");
  EXPECT_THAT(admin.expel("eve", false).error().message(), HasSubstr("2 connections"));
  EXPECT_THAT(admin.expel("#9", false).error().message(), HasSubstr("nobody"));
  EXPECT_THAT(admin.expel("admin", true).error().message(), HasSubstr("an admin"));
  EXPECT_THAT(admin.expel(eve_key, true).error().message(), HasSubstr("the disk is full"));
  EXPECT_TRUE(twin.is_connected() && eve.is_connected() && decoy.is_connected());
  EXPECT_TRUE(ScriptedClient(world, "eve", eve_key).is_connected());
}

TEST(Admin, ClosingARoomCutsItsMatchShortAndKeepsIt) {
  World world(1, {.policy = {.admins = {admin_key}}});
  SimClient& ann = world.player("ann", setup_for(2));
  ann.ask(requests::add_bot(5));
  world.start({&ann});
  world.run_for(2s);
  ScriptedClient(world, "admin", admin_key).order([](auto& order) { order.set_close_room("R"); });
  world.run_for(1s);
  EXPECT_THAT(ann.departures, testing::ElementsAre(v1::LEAVE_REASON_CLOSED));
  EXPECT_TRUE(world.record_store().records.at(0).is_aborted());
  EXPECT_EQ(world.room_count(), 0);
}

TEST(Draining, LetsAMatchFinishAndStartsNoOther) {
  World world;
  SimClient& ann = world.player("ann", setup_for(2));
  SimClient& bob = world.player("bob", setup_for(2));
  ann.play_as_bot({});
  world.start({&ann, &bob});
  const ScriptedClient early(world, "early", "");
  world.context().drain(world.scheduler().now() + 1min);
  ScriptedClient late(world, "late", "");
  EXPECT_TRUE(early.last().announcement().has_stops_by_us());
  EXPECT_TRUE(late.last().announcement().has_stops_by_us());
  EXPECT_EQ(late.ask(requests::create_room("new", {})).error().code(), v1::ERROR_CODE_STOPPING);
  EXPECT_EQ(world.context().stats().matches, 1);

  world.finish({&ann, &bob});
  EXPECT_THAT(winners_of(bob.matches[0]), testing::ElementsAre("ann"));
  for (SimClient* player : {&ann, &bob}) player->ask(requests::set_ready(true));
  EXPECT_EQ(world.refusal_of(ann, requests::start_match()), v1::ERROR_CODE_STOPPING);
  world.run_for(1min);
  EXPECT_EQ(world.context().stats().matches, 0);
  EXPECT_EQ(world.context().stats().players, 2);
  EXPECT_EQ(ann.matches.size(), 1);
}

TEST(RoomList, CannotBeAskedForWithoutEnd) {
  World world;
  SimClient& eve = world.connect("eve");
  for (int asked = 0; asked < max_query_burst; ++asked) eve.ask(requests::list_rooms());
  EXPECT_EQ(world.refusal_of(eve, requests::list_rooms()), v1::ERROR_CODE_TOO_FAST);
  EXPECT_EQ(eve.room_lists.size(), max_query_burst);
}

TEST(RoomList, IsNotPiledUpForAClientThatDoesNotRead) {
  World world;
  std::deque<ScriptedClient> hosts;
  for (int room = 0; room < 100; ++room)
    hosts.emplace_back(world, "host", "").ask(requests::create_room(std::to_string(room), {}));
  SimClient& eve = world.connect("eve");
  eve.socket().set_reading(false);
  for (int asked = 0; asked < 200; ++asked) {
    eve.ask(requests::list_rooms());
    world.run_for(query_interval);
  }
  EXPECT_LT(eve.socket().unsent_bytes(), max_unread_bytes * 3 / 2);
  eve.socket().set_reading(true);
  world.run_for(1s);
  EXPECT_EQ(eve.room_lists.size() + eve.errors.size(), 200) << "each request has one answer";
}

TEST(RoomLimit, OneAddressCannotTakeEveryRoomByMakingThemAndDisconnecting) {
  World world(1, {.max_rooms_from = [](const auto&) { return 2; }});
  const auto make = [&](const std::string& room, const std::string& address) {
    return ScriptedClient(world, "eve", "", address)
        .ask(requests::create_room(room, {}))
        .error()
        .code();
  };
  for (const char* room : {"a", "b"}) EXPECT_EQ(make(room, "10.0.0.1"), v1::ERROR_CODE_UNSPECIFIED);
  EXPECT_EQ(make("c", "10.0.0.1"), v1::ERROR_CODE_FULL);
  EXPECT_EQ(make("d", "10.0.0.2"), v1::ERROR_CODE_UNSPECIFIED);
  world.run_for(seat_hold_time + 1s);
  EXPECT_EQ(make("c", "10.0.0.1"), v1::ERROR_CODE_UNSPECIFIED);
}

TEST(RoomLimit, IsTheHostsToSetAndItsRefusalsAreCounted) {
  std::vector<v1::ErrorCode> refusals;
  World world(1, {.policy = {.max_rooms = 1},
                  .metrics = {.refusal = [&](auto code) { refusals.push_back(code); }}});
  ScriptedClient first(world, "a", "");
  first.ask(requests::create_room("one", {}));
  EXPECT_THAT(
      ScriptedClient(world, "b", "").ask(requests::create_room("two", {})).error().message(),
      HasSubstr("limit of 1 rooms"));
  first.ask(requests::start_match());
  EXPECT_THAT(refusals, testing::ElementsAre(v1::ERROR_CODE_FULL, v1::ERROR_CODE_WRONG_STATE));
}

}  // namespace
}  // namespace linefall::sim
