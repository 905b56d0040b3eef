// Who a key is: proofs from a browser, and linking and revoking keys.
#include <gmock/gmock.h>

#include "client/core/session/key_requests.hpp"
#include "server/access/crypto.hpp"
#include "tests/sim/scripted_client.hpp"
#include "tests/support/browser_key.hpp"

namespace linefall::sim {
namespace {

const std::string own_origin = "https://game.test";
const server::ClientInfo from_page{.address = "10.0.0.1", .page_origin = own_origin};

v1::ClientMessage get_challenge() {
  v1::ClientMessage message;
  message.mutable_get_challenge();
  return message;
}

v1::ServerMessage hello_with_proof(World& world, const test::BrowserKey& key) {
  ScriptedClient browser(world, from_page);
  browser.send(key.prove(own_origin, browser.ask(get_challenge()).challenge().nonce()));
  return browser.ask(requests::hello("Admin"));
}

TEST(ABrowsersKey, IsAnIdentityAnAdminAndBannedLikeAnyOther) {
  const test::BrowserKey key;
  const std::string fingerprint = server::sha256_hex(key.public_key());
  World world(1, {.policy = {.password = "sesame", .admins = {fingerprint}}});
  const v1::Welcome welcome = hello_with_proof(world, key).welcome();
  EXPECT_EQ(welcome.identity(), fingerprint);
  EXPECT_EQ(welcome.name(), "Admin");
  world.context().reload({}, [&] { return server::BanList{{fingerprint, ""}}; });
  EXPECT_EQ(hello_with_proof(world, key).error().code(), v1::ERROR_CODE_EXPELLED);
}

TEST(ABrowsersProof, IsGoodForOneConnectionAndOneOrigin) {
  World world;
  const test::BrowserKey key;
  ScriptedClient first(world, from_page);
  ScriptedClient second(world, from_page);
  const std::string nonce = first.ask(get_challenge()).challenge().nonce();
  second.ask(get_challenge());
  EXPECT_EQ(second.ask(key.prove(own_origin, nonce)).error().code(), v1::ERROR_CODE_WRONG_PROOF);
  EXPECT_EQ(first.ask(key.prove("https://other.test", nonce)).error().code(),
            v1::ERROR_CODE_WRONG_PROOF);
  EXPECT_FALSE(first.is_connected() || second.is_connected());
}

TEST(ABrowsersProof, ComesOnceAfterAChallengeAndBeforeHelloAndOnlyByWebSocket) {
  World world;
  const test::BrowserKey key;
  const auto is_out_of_turn = [](const v1::ServerMessage& answer) {
    return answer.error().code() == v1::ERROR_CODE_WRONG_STATE;
  };
  EXPECT_TRUE(is_out_of_turn(ScriptedClient(world, server::ClientInfo{}).ask(get_challenge())));
  EXPECT_TRUE(is_out_of_turn(ScriptedClient(world, from_page).ask(key.prove(own_origin, ""))));

  ScriptedClient asks_twice(world, from_page);
  asks_twice.ask(get_challenge());
  EXPECT_TRUE(is_out_of_turn(asks_twice.ask(get_challenge())));

  ScriptedClient proves_twice(world, from_page);
  const auto proof = key.prove(own_origin, proves_twice.ask(get_challenge()).challenge().nonce());
  proves_twice.send(proof);
  EXPECT_TRUE(is_out_of_turn(proves_twice.ask(proof)));

  ScriptedClient late(world, from_page);
  const std::string nonce = late.ask(get_challenge()).challenge().nonce();
  EXPECT_EQ(late.ask(requests::hello("ann")).welcome().name(), "ann");
  EXPECT_TRUE(is_out_of_turn(late.ask(key.prove(own_origin, nonce))));
  EXPECT_EQ(late.ask(requests::list_keys()).error().code(), v1::ERROR_CODE_KEY_REQUIRED);
}

class LinkedKeys : public testing::Test {
 protected:
  v1::ServerMessage hello_of(const std::string& key) {
    return ScriptedClient(world, "ann", key).heard().front();
  }
  std::string identity_of(const std::string& key) { return hello_of(key).welcome().identity(); }
  v1::ServerMessage ask_as(const std::string& key, const v1::ClientMessage& request) {
    ScriptedClient client(world, "ann", key);
    client.ask(request);
    return client.heard().at(1);
  }
  std::string code_of(const std::string& key) {
    return ask_as(key, requests::create_link_code("maker")).link_code().code();
  }
  v1::Error enter(const std::string& key, const std::string& code, bool leave_records = false) {
    return ask_as(key, requests::enter_link_code(code, "joiner", leave_records)).error();
  }
  void link(const std::string& key, const std::string& to) {
    ASSERT_EQ(enter(key, code_of(to)).message(), "");
  }
  v1::Error revoke(const std::string& key, const std::string& by) {
    return ask_as(by, requests::revoke_key(key)).error();
  }
  void set(const server::Policy& policy, const server::BanList& bans = {}) {
    world.context().reload(policy, [&] { return bans; });
  }
  bool is_admin(const std::string& key) {
    ScriptedClient client(world, "ann", key);
    return client.order([](auto& order) { order.mutable_list(); }).has_admin_report();
  }
  bool is_banned(const std::string& key) {
    return hello_of(key).error().code() == v1::ERROR_CODE_EXPELLED;
  }

  const std::string desktop = std::string(64, 'd');
  const std::string browser = std::string(64, 'b');
  const std::string phone = std::string(64, 'f');
  const std::string other = std::string(64, '0');
  World world;
  FakeRecordStore& store = world.record_store();
};

TEST_F(LinkedKeys, AreOnePlayerWithTheFirstKeysIdentityAndName) {
  store.name_owners["ann"] = desktop;
  const ScriptedClient second_tab(world, "ann", browser);
  EXPECT_EQ(second_tab.last().welcome().name(), "ann 2");
  const std::string code = code_of(desktop);
  const v1::KeyList list = ask_as(browser, requests::enter_link_code(code, "Firefox")).key_list();
  EXPECT_EQ(list.identity(), desktop);
  ASSERT_EQ(list.keys_size(), 2);
  EXPECT_EQ(list.keys(0).label(), "maker");
  EXPECT_EQ(list.keys(1).label(), "Firefox");
  EXPECT_TRUE(list.keys(1).current());
  EXPECT_EQ(second_tab.error(), v1::ERROR_CODE_KEY_LINKED);
  EXPECT_FALSE(second_tab.is_connected());
  EXPECT_EQ(identity_of(browser), desktop);
  EXPECT_EQ(hello_of(browser).welcome().name(), "ann");

  EXPECT_EQ(enter(phone, code).code(), v1::ERROR_CODE_WRONG_PROOF);
  link(phone, browser);
  EXPECT_EQ(identity_of(phone), desktop);
}

TEST_F(LinkedKeys, LeaveTheirOwnRecordsOnlyByConsentAndGetThemBack) {
  store.name_owners["bob"] = browser;
  const std::string code = code_of(desktop);
  EXPECT_EQ(enter(browser, code).code(), v1::ERROR_CODE_HAS_RECORDS);
  EXPECT_EQ(identity_of(browser), browser);
  EXPECT_EQ(enter(browser, code, true).message(), "");
  EXPECT_EQ(identity_of(browser), desktop);
  revoke(browser, desktop);
  EXPECT_EQ(identity_of(browser), browser);
}

TEST_F(LinkedKeys, CannotJoinAnotherPlayerOrTheirOwnAgain) {
  link(browser, desktop);
  const std::string code = code_of(other);
  for (const std::string& key : {desktop, browser}) {
    EXPECT_EQ(enter(key, code, true).id(), "keys.already_linked");
    EXPECT_EQ(enter(key, code_of(desktop)).id(), "keys.own_code");
  }
  revoke(desktop, browser);
  EXPECT_EQ(enter(browser, code, true).id(), "keys.already_linked") << "it is the player's last";
  EXPECT_EQ(enter(desktop, code).message(), "");
}

TEST_F(LinkedKeys, AreLimitedForEachPlayerAndTheirLabelsAreChecked) {
  for (int count = 1; count < max_keys_per_player; ++count) link(std::to_string(count), desktop);
  EXPECT_EQ(enter(phone, code_of(desktop)).code(), v1::ERROR_CODE_FULL);
  for (const std::string& label : {std::string("\x1b[2J"), std::string(33, 'x')}) {
    EXPECT_EQ(ask_as(phone, requests::create_link_code(label)).error().code(),
              v1::ERROR_CODE_INVALID);
  }
}

TEST_F(LinkedKeys, AreClosedWhenRevokedAndTheFirstGoesOnAsANewPlayer) {
  link(browser, desktop);
  EXPECT_EQ(revoke(browser, browser).id(), "keys.in_use");
  EXPECT_EQ(revoke(desktop, other).id(), "keys.not_yours");
  EXPECT_EQ(revoke(other, desktop).id(), "keys.not_yours");
  EXPECT_EQ(revoke("d", browser).id(), "keys.bad_fingerprint");

  const ScriptedClient stolen(world, "ann", desktop);
  const std::string thiefs_code = code_of(desktop);
  EXPECT_EQ(revoke(std::string(64, 'D'), browser).message(), "");
  EXPECT_EQ(stolen.last().error().id(), "keys.revoked");
  EXPECT_FALSE(stolen.is_connected());
  EXPECT_EQ(enter(other, thiefs_code).code(), v1::ERROR_CODE_WRONG_PROOF);
  EXPECT_EQ(identity_of(browser), desktop);
  const std::string second = identity_of(desktop);
  EXPECT_THAT(second, testing::AllOf(testing::SizeIs(64), testing::Ne(desktop)));

  // It is the first key of that player too, and can be revoked again.
  link(phone, desktop);
  revoke(desktop, phone);
  EXPECT_EQ(identity_of(phone), second);
  EXPECT_THAT(identity_of(desktop), testing::Not(testing::AnyOf(desktop, second, "")));
  link(desktop, browser);
  EXPECT_EQ(identity_of(desktop), desktop);
}

TEST_F(LinkedKeys, ThatRevokeEachOtherAtOnceLeaveThePlayerOne) {
  link(browser, desktop);
  ScriptedClient one(world, "ann", desktop);
  ScriptedClient two(world, "ann", browser);
  store.delays_keys = true;
  one.ask(requests::revoke_key(browser));
  two.ask(requests::revoke_key(desktop));
  for (const auto& carry_out : store.delayed_keys) carry_out();
  EXPECT_EQ(identity_of(desktop), desktop);
  EXPECT_EQ(identity_of(browser), browser);
}

TEST_F(LinkedKeys, CannotShareOneCodeWhileTheStoreIsSlow) {
  const std::string code = code_of(desktop);
  ScriptedClient first(world, "ann", browser);
  store.delays_keys = true;
  first.ask(requests::enter_link_code(code, ""));
  EXPECT_EQ(enter(phone, code).code(), v1::ERROR_CODE_WRONG_PROOF);
}

TEST_F(LinkedKeys, RevokedDuringASlowHelloAreNotWelcomedAsThePlayer) {
  link(browser, desktop);
  store.delays_names = true;
  SimClient& slow = world.connect("ann", {}, browser);
  world.run_for(1s);
  store.delays_names = false;
  revoke(browser, desktop);
  store.delayed_names.at(0)();
  world.run_for(1s);
  EXPECT_EQ(slow.session().welcome().value().identity(), browser);
}

TEST_F(LinkedKeys, AreGuestsWhileTheRecordsCannotBeRead) {
  set({.admins = {desktop}}, {{other, ""}});
  store.can_read_keys = false;
  const ScriptedClient unknown(world, "ann", desktop);
  EXPECT_EQ(unknown.heard().at(0).welcome().name(), "ann");
  EXPECT_EQ(unknown.heard().at(0).welcome().identity(), "");
  EXPECT_EQ(unknown.last().announcement().id(), "server.guest_for_now");
  EXPECT_FALSE(is_admin(desktop));
  EXPECT_TRUE(is_banned(other));
  set({.keys_only = true});
  EXPECT_EQ(hello_of(desktop).error().code(), v1::ERROR_CODE_RECORDS_UNAVAILABLE);
}

TEST_F(LinkedKeys, AreAdminsByTheirPlayerOrThemselvesButNotOnceRevoked) {
  link(browser, desktop);
  set({.admins = {browser}});
  EXPECT_TRUE(is_admin(browser));
  EXPECT_FALSE(is_admin(desktop));
  set({.admins = {desktop}});
  EXPECT_TRUE(is_admin(browser));
  revoke(desktop, browser);
  EXPECT_TRUE(is_admin(browser));
  EXPECT_FALSE(is_admin(desktop));
}

TEST_F(LinkedKeys, AreBannedTogetherByTheirPlayerAndApartByTheirKeys) {
  link(browser, desktop);
  set({.admins = {other}});
  ScriptedClient admin(world, "admin", other);
  const ScriptedClient at_home(world, "ann", desktop);
  const ScriptedClient in_browser(world, "ann", browser);
  admin.expel(browser, true);
  EXPECT_FALSE(in_browser.is_connected());
  EXPECT_TRUE(at_home.is_connected());
  revoke(browser, desktop);
  EXPECT_TRUE(is_banned(browser));

  link(phone, desktop);
  const std::string code = code_of(desktop);
  const ScriptedClient on_phone(world, "rude", phone);
  admin.expel("rude", true);
  EXPECT_FALSE(at_home.is_connected());
  EXPECT_TRUE(is_banned(desktop) && is_banned(phone));
  EXPECT_EQ(enter("new", code).id(), "keys.maker_banned");
}

TEST_F(LinkedKeys, DoNotEscapeABanOnThePlayerThatTheyWere) {
  link(browser, desktop);
  revoke(desktop, browser);
  const std::string former = identity_of(desktop);
  link(desktop, other);
  set({}, {{former, ""}});
  EXPECT_TRUE(is_banned(desktop));
}

TEST_F(LinkedKeys, CannotBeRatedAgainstEachOther) {
  v1::RoomSetup setup = setup_for(2);
  setup.set_rated(true);
  const auto join = requests::join_room("r", v1::ROLE_PLAYER, {}, setup);
  {
    ScriptedClient seated(world, "bob", browser);
    seated.ask(join);
    EXPECT_EQ(enter(browser, code_of(desktop)).id(), "keys.in_room");
    seated.ask(requests::leave_room());
  }
  link(browser, desktop);
  SimClient& one = world.connect("ann", {}, desktop);
  SimClient& two = world.connect("ann", {}, browser);
  one.ask(join);
  two.ask(join);
  world.run_for(5s);
  ASSERT_TRUE(one.room().setup().rated());
  world.start({&one, &two});
  two.act(Action::hard_drop);
  world.run_for(1s);
  two.ask(requests::leave_room());
  world.finish({&one});
  EXPECT_FALSE(store.records.at(0).is_rated);
}

TEST_F(LinkedKeys, GetBackTheSeatOfAnotherKeyEvenARevokedOne) {
  link(browser, desktop);
  SimClient& bob = world.player("bob", setup_for(2));
  ScriptedClient stolen(world, "ann", browser);
  stolen.ask(requests::join_room("r", v1::ROLE_PLAYER));
  const v1::Joined seat = stolen.heard().at(1).joined();
  stolen.ask(requests::set_ready(true));
  world.start({&bob});
  revoke(browser, desktop);
  EXPECT_EQ(ask_as(browser, requests::resume_seat(seat)).error().code(),
            v1::ERROR_CODE_NO_SUCH_SEAT);

  SimClient& owner = world.connect("ann", {}, desktop);
  owner.ask(requests::join_room("r", v1::ROLE_PLAYER));
  world.run_for(1s);
  EXPECT_EQ(owner.me().id(), seat.member());
  EXPECT_TRUE(owner.round().own_seat);
}

}  // namespace
}  // namespace linefall::sim
