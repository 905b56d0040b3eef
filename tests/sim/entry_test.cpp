// Who gets into a room or a server, and under what name.
#include "server/access/name_keys.hpp"
#include "tests/sim/duel.hpp"
#include "tests/sim/scripted_client.hpp"

namespace linefall::sim {
namespace {

using server::NameKeys;

// The server's password, or a room's. Everyone comes from one address.
class AtEitherPassword : public testing::TestWithParam<bool> {
 protected:
  AtEitherPassword() {
    host.ask(requests::create_room("den", {}, "sesame"));
    other_host.ask(requests::create_room("attic", {}, "sesame"));
  }

  static bool is_servers() { return GetParam(); }

  // Gives the refusal, if any.
  v1::ErrorCode attempt(const std::string& password, const std::string& key = {}) {
    ScriptedClient person(world, "a", key, "10.0.0.1", is_servers() ? password : "");
    if (is_servers()) return person.error();
    person.send(requests::join_room("den", v1::ROLE_SPECTATOR, password));
    world.run_until([&] { return !person.last().has_welcome(); });
    return person.error();
  }

  void use_up_guesses() {
    for (Time before{}; world.scheduler().now() - before < guess_interval || before == Time{};) {
      before = world.scheduler().now();
      attempt("wrong");
    }
  }

  World world{1, {.policy = {.password = is_servers() ? "sesame" : ""}}};
  ScriptedClient host{world, "host", "", "10.0.0.2", "sesame"};
  ScriptedClient other_host{world, "host", "", "10.0.0.2", "sesame"};
};
INSTANTIATE_TEST_SUITE_P(Doors, AtEitherPassword, testing::Bool());

TEST_P(AtEitherPassword, FortyPeopleWhoAllMistypeOnceAllGetIn) {
  for (int person = 0; person < 40; ++person) {
    EXPECT_THAT(
        attempt("typo " + std::to_string(person)),
        testing::AnyOf(v1::ERROR_CODE_WRONG_PASSWORD, v1::ERROR_CODE_WRONG_SERVER_PASSWORD));
  }
  for (int person = 0; person < 40; ++person) EXPECT_EQ(attempt("sesame"), accepted);
}

TEST_P(AtEitherPassword, AGuesserIsSlowedButTheRightAnswerStillGetsIn) {
  const Time began = world.scheduler().now();
  for (int guess = 0; guess < max_guess_burst + 100; ++guess) attempt("wrong");
  EXPECT_GE(world.scheduler().now() - began, 99 * guess_interval);
  EXPECT_EQ(attempt("sesame"), accepted);
}

TEST_P(AtEitherPassword, GuessesAtOnceAreRefusedUnjudgedButAKeyThatWasInBeforeDoesNotWait) {
  ASSERT_EQ(attempt("sesame", "regular"), accepted);
  world.move_to("10.0.0.1");
  int judged = 0;
  int refused = 0;
  for (int guess = 0; guess < 2 * max_guess_burst; ++guess) {
    const auto socket = world.open_socket({}, {});
    socket->on_bytes = [](std::string_view /*bytes*/) {};
    socket->on_server_frame = [&](const Frame& frame) {
      judged += frame.bytes->find("that is not") != std::string::npos ? 1 : 0;
      refused += frame.bytes->find("too many wrong") != std::string::npos ? 1 : 0;
    };
    socket->write(*frame_of(requests::hello("eve", is_servers() ? "wrong" : "")).bytes +
                  *frame_of(requests::join_room("den", {}, "wrong")).bytes);
  }
  world.run_for(200ms);
  const Time asked_at = world.scheduler().now();
  EXPECT_EQ(attempt("sesame", "regular"), accepted);
  EXPECT_LT(world.scheduler().now() - asked_at, guess_interval / 2);
  world.run_for(longest_wait_to_enter + 1s);
  EXPECT_LE(judged, max_guess_burst + longest_wait_to_enter / guess_interval);
  EXPECT_EQ(judged + refused, 2 * max_guess_burst);
}

TEST_P(AtEitherPassword, TyposAtOnePasswordDelayNobodyAtAnother) {
  use_up_guesses();
  const std::string key = is_servers() ? "admin" : "";
  world.context().reload({.password = is_servers() ? "sesame" : "", .admins = {"admin"}},
                         [] { return server::BanList{}; });
  ScriptedClient neighbour(world, "a", key, "10.0.0.1");
  EXPECT_TRUE(neighbour.ask(requests::join_room("attic", {}, "sesame")).has_room_state());
}

TEST(GuessersWhoStayConnected, LeaveGuessesForOthersAtTheirAddress) {
  World world;
  ScriptedClient(world, "host", "").ask(requests::create_room("den", {}, "sesame"));
  std::deque<ScriptedClient> guessers;
  for (int count = 0; count < 16; ++count) guessers.emplace_back(world, "eve", "");
  for (int step = 0; step < 40; ++step) {
    for (ScriptedClient& guesser : guessers) guesser.send(requests::join_room("den", {}, "wrong"));
    world.run_for(500ms);
  }
  EXPECT_TRUE(ScriptedClient(world, "ann", "")
                  .ask(requests::join_room("den", {}, "sesame"))
                  .has_room_state());
}

TEST(WaitingToEnter, LosesNothingThatWasSentMeanwhile) {
  World world;
  SimClient& first = world.connect("ann", {}, "key");
  first.ask(requests::create_room("r", {}));
  world.run_for(2500ms);
  SimClient& second = world.connect("ann", {}, "key");
  second.ask(requests::join_room("r", v1::ROLE_PLAYER));
  second.ask(requests::say("hello"));
  world.run_for(2s);
  ASSERT_EQ(first.chat.size(), 1);
  EXPECT_EQ(first.chat[0].name(), "ann 2");
}

TEST(ASlowLookUpOfAName, DelaysTheWelcomeAndLosesNothingThatWasSentMeanwhile) {
  World world;
  world.record_store().delays_names = true;
  SimClient& ann = world.connect("ann");
  ann.ask(requests::create_room("r", {}));
  world.run_for(2s);
  EXPECT_FALSE(ann.session().welcome());
  world.record_store().delayed_names.at(0)();
  world.run_for(1s);
  EXPECT_EQ(ann.room().name(), "r");
}

TEST(AKickedGuest, StaysOutOfThatRoomAndNobodyElseDoes) {
  Duel duel;
  SimClient& bystander = duel.world.spectator("bystander");
  duel.ann.ask(requests::kick(duel.bob.me().id()));
  const auto refusal_for = [&](const std::string& key, const v1::ClientMessage& request) {
    return duel.world.refusal_of(duel.world.connect("new name", {}, key), request);
  };
  duel.world.run_for(1s);
  EXPECT_EQ(refusal_for("", requests::join_room("r", {})), v1::ERROR_CODE_KICKED);
  EXPECT_EQ(refusal_for("key", requests::join_room("r", {})), accepted);
  EXPECT_EQ(refusal_for("", requests::create_room("another", {})), accepted);
  duel.world.move_to("192.0.2.2");
  EXPECT_EQ(refusal_for("", requests::join_room("r", {})), accepted);
  EXPECT_THAT(bystander.departures, IsEmpty());
}

TEST(ARoomForKeysOnly, TurnsGuestsAwayAndQuickPlayKnowsIt) {
  World world;
  v1::RoomSetup setup;
  setup.set_keys_only(true);
  setup.set_quick_play(true);
  SimClient& host = world.connect("host", {}, "key");
  ASSERT_EQ(world.refusal_of(host, requests::create_room("r", setup)), accepted);
  SimClient& guest = world.connect("guest");
  EXPECT_EQ(world.refusal_of(guest, requests::join_room("r", v1::ROLE_SPECTATOR)),
            v1::ERROR_CODE_KEY_REQUIRED);
  EXPECT_TRUE(world.context().rooms.list({}).rooms(0).keys_only());
  EXPECT_EQ(world.refusal_of(guest, requests::quick_play()), accepted);
  EXPECT_EQ(guest.room().name(), "Quick play");
}

TEST(NameLikeness, SeesThroughLookAlikeLettersAndInvisibleCharacters) {
  const std::vector<std::pair<std::string, std::string>> pairs{
      {"Mapo", "Mapo \u200B"}, {"Mapo", "M\u0430po"},  {"Mapo", "\u041Capo"},
      {"Mapo", "MAPO"},        {"bob", "B0B"},         {"Mapo", "\u041CAPO"},
      {"Mapo", "\u3164Mapo"},  {"Mapo", "Mapo\u2800"}, {"Mapo", "Ｍａｐｏ"},
      {"Mapo", "Map\u03BF"},   {"Bill", "BiII"},       {"modern", "rnodern"},
      {"a b", "a \u200D b"},   {"カイ", "力イ"}};
  for (const auto& [name, forgery] : pairs)
    EXPECT_TRUE(NameKeys(name).looks_like(NameKeys(forgery))) << forgery;
}

TEST(NameLikeness, LeavesHonestNamesApart) {
  const std::vector<std::string> names{"Ali",    "All",   "Ian",   "Lan",  "José", "Jose", "Мария",
                                       "Марина", "Μαρία", "Maria", "ゆき", "ユキ", "雪",   "민수",
                                       "민서",   "علي",   "عالي",  "דוד",  "דור",  "राम",  "राज",
                                       "ann",    "ann 2", "Ömer",  "Omer", "สมชาย"};
  for (const std::string& name : names) {
    EXPECT_FALSE(server::sounds_official(name)) << name;
    for (const std::string& other : names)
      EXPECT_EQ(NameKeys(name).looks_like(NameKeys(other)), name == other) << name << other;
  }
}

TEST(NameLikeness, NumbersALookAlikeInARoom) {
  World world;
  world.player("Mapo", setup_for(2));
  EXPECT_EQ(world.player("M\u0430po", setup_for(2)).me().name(), "M\u0430po 2");
}

TEST(OfficialNames, AreOnlyForAdmins) {
  World world(1, {.policy = {.admins = {"admin"}}});
  for (const char* name :
       {"Server", "SERVER:", "[Admin] ann", "\u0410dmin", "M0derator", "admin 2", "s e r v e r",
        "Admin: Ann", "Ann (admin)", "The Server", "System", "サーバー"}) {
    EXPECT_EQ(ScriptedClient(world, name, "key").last().welcome().name(), "Player") << name;
    EXPECT_EQ(ScriptedClient(world, name, "admin").last().welcome().name(), name);
  }
  EXPECT_EQ(ScriptedClient(world, "\u2800", "").last().welcome().name(), "Player");
  for (const char* name : {"Observer", "badminton", "System Shock", "1234"})
    EXPECT_EQ(ScriptedClient(world, name, "").last().welcome().name(), name);
}

TEST(GuestsAndAdmins, AreMarkedInChatInTheRoomAndInTheirSeats) {
  World world(1, {.policy = {.admins = {"admin"}}});
  SimClient& admin = world.connect("ann", {}, "admin");
  ASSERT_EQ(world.refusal_of(admin, requests::create_room("r", {})), accepted);
  SimClient& guest = world.player("bob", {});
  for (SimClient* speaker : {&admin, &guest}) world.refusal_of(*speaker, requests::say("hi"));
  world.start({&admin, &guest});
  for (const int seat : {0, 1}) {
    EXPECT_EQ(guest.chat.at(seat).admin(), seat == 0);
    EXPECT_EQ(guest.chat.at(seat).guest(), seat == 1);
    EXPECT_EQ(guest.room().members(seat).admin(), seat == 0);
    EXPECT_EQ(guest.round().seats[seat].player.guest(), seat == 1);
  }
}

}  // namespace
}  // namespace linefall::sim
