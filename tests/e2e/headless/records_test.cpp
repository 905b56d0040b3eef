// The real server's records and /api routes, as players, overlays and hosts use them.

#include <gmock/gmock.h>

#include <csignal>
#include <deque>

#include "client/core/session/requests.hpp"
#include "tests/e2e/headless/programs.hpp"
#include "tests/support/http_get.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/server_process.hpp"

namespace linefall::test {
namespace {

namespace requests = client::requests;

class Api : public testing::Test {
 protected:
  HttpAnswer get(const std::string& target) { return http_get(server->http_address(), target); }

  Command rated_bot(const std::string& name, const Words& flags) {
    return cli(Words{"bot", "--server", server->address(), "--room", "a/b ü?", "--name", name,
                     "--profile", files.path() / name, "--rated", "--json"} +
               flags);
  }

  static void make_room(RawClient& client, const std::string& name, bool unlisted = false,
                        const std::string& password = "") {
    v1::RoomSetup setup;
    setup.set_unlisted(unlisted);
    client.say_hello("host");
    client.send(requests::create_room(name, setup, password));
    client.await(v1::ServerMessage::kRoomState);
  }

  bool has_reached(const std::string& figure, int least) {
    const HttpAnswer room = get(room_route);
    const nlohmann::json::json_pointer pointer("/match/players/" + figure);
    return room.status == 200 && room.json().contains(pointer) && room.json().at(pointer) >= least;
  }

  const std::string room_route = "/api/rooms/A%2Fb%20%C3%BC%3F";
  TempFolder files;
  std::filesystem::path data = files.path() / "data";
  std::optional<ServerProcess> server{std::in_place, "127.0.0.1:0", data,
                                      Words{"--drain-seconds", "0"}};
};

TEST_F(Api, FollowsARatedDuelFromItsLiveScoreToItsReplayAndABackup) {
  const Words evenly{"--level", "2", "--pps", "1.5"};
  Process ann(rated_bot("ann", evenly));
  ASSERT_TRUE(eventually([&] { return get(room_route).status == 200; })) << ann.errors();
  // Keeps the room open after the match.
  Process watcher(cli(
      {"watch", "--server", server->address(), "--room", "a/b ü?", "--matches", "2", "--json"}));
  Process zoe(rated_bot("Zoë", evenly));
  // She leaves once she has really played.
  ASSERT_TRUE(eventually([&] { return has_reached("1/ticks", 620); }));
  ASSERT_TRUE(eventually([&] { return has_reached("1/lines", 1); }));
  EXPECT_EQ(get(room_route).json().at("match").at("ended_by"), nullptr);
  zoe.signal(SIGTERM);
  ASSERT_EQ(ann.wait(), 0) << ann.errors();
  EXPECT_EQ(get(room_route).json().at("match").at("ended_by"), "forfeit");
  watcher.signal(SIGTERM);
  const auto played = nlohmann::json::parse(ann.output());
  const std::string id = played.at("match");
  ASSERT_TRUE(server->process().says("match " + id + " saved"));

  const auto match = get("/api/matches/" + id).json();
  EXPECT_EQ(get("/api/matches").json().at("matches"), nlohmann::json::array({match}));
  EXPECT_EQ(match.at("winners"), played.at("winners"));
  EXPECT_EQ(match.at("room"), "a/b ü?");
  EXPECT_EQ(match.at("rated"), true);
  const auto& winner = match.at("players").at(0);
  EXPECT_EQ(winner.at("rating_change"), 162.31);
  EXPECT_EQ(winner.at("wins"), 0);
  EXPECT_EQ(match.at("ended_by"), "forfeit");
  const auto& round = match.at("round_results").at(0);
  EXPECT_EQ(round.at("number"), 1);
  EXPECT_EQ(round.at("ended_by"), "forfeit");
  EXPECT_EQ(round.at("ticks"), match.at("ticks"));
  EXPECT_EQ(round.at("winners"), nlohmann::json::array());
  EXPECT_EQ(round.at("players").at(0).at("name"), "ann");
  EXPECT_EQ(round.at("players").at(0).at("pieces"), winner.at("pieces"));
  const std::string identity = winner.at("identity");
  EXPECT_EQ(get("/api/players/" + identity).json().at("rating").at("value"), 1662.31);
  EXPECT_EQ(get("/api/matches?player=" + identity).json().at("matches").size(), 1U);
  const auto top = get("/api/leaderboard?limit=1").json();
  EXPECT_EQ(top.at("entries").at(0).at("identity"), identity);
  EXPECT_EQ(top.at("entries").at(0).at("rating").at("provisional"), true);
  EXPECT_EQ(top.at("has_more"), true);
  EXPECT_EQ(get("/api/players/" + identity).json().at("pit_rating"), nullptr);
  EXPECT_TRUE(get("/api/leaderboard?board=pit_rating").json().at("entries").empty());

  const auto file = files.write("duel.lfr", get("/api/matches/" + id + "/replay").body);
  const Outcome verified = run_to_end(cli({"replay", "verify", file, "--json"}));
  ASSERT_EQ(verified.status, 0) << verified.errors;
  EXPECT_EQ(nlohmann::json::parse(verified.output).at("players"), played.at("players"));

  const TempFolder restored;
  const Command backup =
      server_command({"--data-dir", data, "--backup", restored.path() / "records.sqlite"});
  EXPECT_EQ(run_to_end(backup).status, 0);
  EXPECT_THAT(run_to_end(backup).errors, testing::HasSubstr("exists"));
  server.emplace("127.0.0.1:0", restored.path());
  EXPECT_EQ(get("/api/matches/" + id).json(), match);
  server.reset();
}

TEST_F(Api, ShowsALiveMatchThatAStopThenSavesUnrated) {
  const Words slowly{"--level", "2", "--pps", "1"};
  const Process ann(rated_bot("ann", slowly));
  const Process bob(rated_bot("bob", slowly));
  ASSERT_TRUE(eventually([&] { return has_reached("0/pieces", 1); }));
  const auto live = get(room_route).json().at("match");
  EXPECT_EQ(live.at("state"), "playing");
  EXPECT_EQ(live.at("rated"), true);
  EXPECT_GT(live.at("players").at(0).at("pps"), 0);

  server->process().signal(SIGTERM);
  ASSERT_EQ(server->process().wait(), 0);
  server.emplace("127.0.0.1:0", data);
  const std::string route = "/api/matches/" + live.at("id").get<std::string>();
  EXPECT_EQ(get(route).json().at("aborted"), true);
  EXPECT_EQ(get(route).json().at("ended_by"), "abort");
  EXPECT_EQ(get(route).json().at("rated"), false);
  EXPECT_TRUE(get("/api/leaderboard").json().at("entries").empty());
  const auto file = files.write("cut.lfr", get(route + "/replay").body);
  EXPECT_EQ(run_to_end(cli({"replay", "verify", file})).status, 0);
}

TEST_F(Api, TellsNothingOfASavedMatchWithinItsSpectatorsDelayEvenAfterARestart) {
  const Outcome played =
      run_to_end(cli({"bot", "--server", server->address(), "--room", "late", "--solo", "sprint",
                      "--spectator-delay", "120", "--level", "1", "--pps", "30", "--json"}));
  ASSERT_EQ(played.status, 0) << played.errors;
  const std::string id = nlohmann::json::parse(played.output).at("match");
  ASSERT_TRUE(server->process().says("match " + id + " saved"));
  for (int start = 0; start < 2; ++start) {
    if (start > 0) server.emplace("127.0.0.1:0", data);
    EXPECT_TRUE(get("/api/matches").json().at("matches").empty());
    EXPECT_EQ(get("/api/matches/" + id).body, get("/api/matches/none").body);
    EXPECT_EQ(get("/api/matches/" + id + "/replay").status, 404);
  }
}

TEST_F(Api, PagesThePublicRoomsAndHidesTheOthers) {
  std::deque<RawClient> hosts;
  make_room(hosts.emplace_back(server->address()), "a");
  make_room(hosts.emplace_back(server->address()), "locked", false, "secret");
  make_room(hosts.emplace_back(server->address()), "unlisted", true);
  make_room(hosts.emplace_back(server->address()), "z");
  ASSERT_TRUE(eventually([&] { return get("/api/rooms").json().at("rooms").size() >= 2; }));

  const auto first = get("/api/rooms?limit=1").json();
  EXPECT_EQ(first.at("rooms").at(0).at("name"), "a");
  EXPECT_EQ(first.at("has_more"), true);
  const auto second = get("/api/rooms?limit=1&after=a").json();
  EXPECT_EQ(second.at("rooms").at(0).at("name"), "z");
  EXPECT_EQ(second.at("has_more"), false);
  EXPECT_EQ(get("/api/rooms/z").json().at("match"), nullptr);
  for (const std::string name : {"locked", "unlisted"}) {
    EXPECT_EQ(get("/api/rooms/" + name).body, get("/api/rooms/missing").body);
  }
}

TEST_F(Api, SaysWhatIsWrongWithARequest) {
  const std::vector<std::tuple<std::string, int, std::string>> cases{
      {"/api/rooms?limit=0", 400, "limit must be 1 to 100"},
      {"/api/matches?limit=101", 400, "limit must be 1 to 100"},
      {"/api/matches?before=-1", 400, "before must be"},
      {"/api/matches?player=%FF", 400, "64 hexadecimal digits"},
      {"/api/leaderboard?offset=99999999999", 400, "offset must be"},
      {"/api/leaderboard?board=chess", 400, "rating, sprint"},
      {"/api/leaderboard?board=dig&preset=%00", 400, "standard"},
      {"/api/players/ann", 400, "64 hexadecimal digits"},
      {"/api/players/" + std::string(64, '0'), 404, "no match"},
      {"/api/matches/1'--", 404, "no such match"},
      {"/api/matches/%FF/replay", 404, "no such match"},
      {"/api/rooms/%FF%00", 404, "no such room"},
      {"/api/rooms/" + std::string(4000, 'x'), 404, "no such room"},
      {"/api/other", 404, "no such route"}};
  for (const auto& [target, status, cause] : cases) {
    const HttpAnswer answer = get(target);
    EXPECT_EQ(answer.status, status) << target;
    EXPECT_EQ(answer.allowed_origin, "*") << target;
    EXPECT_THAT(answer.json().at("error").get<std::string>(), testing::HasSubstr(cause));
  }
}

TEST(DamagedRecords, StopTheServerFromStarting) {
  const TempFolder data;
  data.write("records.sqlite", "not a database");
  const Outcome outcome = run_to_end(server_command(
      {"--listen", "127.0.0.1:0", "--http", "127.0.0.1:0", "--data-dir", data.path()}));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, testing::HasSubstr("records.sqlite: it is damaged"));
}

}  // namespace
}  // namespace linefall::test
