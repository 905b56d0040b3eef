// Kills the real server again and again while matches end, and then audits its records.

#include <gmock/gmock.h>

#include <csignal>
#include <future>
#include <random>
#include <set>
#include <sstream>

#include "client/core/session/requests.hpp"
#include "common/replay/replay_file.hpp"
#include "common/replay/verify.hpp"
#include "tests/support/http_get.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/server_process.hpp"

namespace linefall::test {
namespace {

namespace requests = client::requests;

using MatchIds = std::set<std::string>;

// Two keys who play one match after another until the server dies.
class Rivals {
 public:
  explicit Rivals(std::string room) : room_(std::move(room)) {}

  // Gives the matches that the server told them were saved.
  MatchIds play_on(const std::string& server, int life, bool plays_out) const {
    MatchIds saved;
    try {
      RawClient host(server, host_key_);
      RawClient opponent(server, opponent_key_);
      host.say_hello("rival");
      opponent.say_hello("rival");
      for (int number = 0;; ++number) {
        const std::string room = room_ + std::to_string(life) + "-" + std::to_string(number);
        saved.insert(duel(host, opponent, room, plays_out));
        leave(host);
        if (plays_out) leave(opponent);
      }
    } catch (const std::runtime_error&) {
      return saved;
    }
  }

 private:
  static void leave(RawClient& client) {
    client.send(requests::leave_room());
    client.await(v1::ServerMessage::kLeft);
  }

  // It ends at once by a forfeit, or else when the pieces, left to fall, reach the top.
  static std::string duel(RawClient& host, RawClient& opponent, const std::string& room,
                          bool plays_out) {
    v1::RoomSetup setup;
    setup.set_rated(!plays_out);
    for (const auto& [name, value] :
         {std::pair{"gravity", "1200"}, {"lock_ticks", "1"}, {"same_pieces", "false"}}) {
      if (!plays_out) break;  // A changed setting would make it unrated.
      v1::Setting& setting = *setup.mutable_rules()->add_settings();
      setting.set_name(name);
      setting.set_value(value);
    }
    for (RawClient* client : {&host, &opponent}) {
      client->send(requests::join_room(room, v1::ROLE_PLAYER, {}, setup));
      client->await(v1::ServerMessage::kJoined);
    }
    host.send(requests::set_ready(true));
    opponent.send(requests::set_ready(true));
    opponent.await(v1::ServerMessage::kRoundStarted);
    if (!plays_out) leave(opponent);
    return host.await(v1::ServerMessage::kMatchSaved).match_saved().match().id();
  }

  std::string room_;
  net::Credentials host_key_ = net::Credentials::generate();
  net::Credentials opponent_key_ = net::Credentials::generate();
};

MatchIds logged_as_saved(const std::string& log) {
  MatchIds saved;
  std::istringstream lines(log);
  for (std::string line; std::getline(lines, line);) {
    if (!line.ends_with(" saved")) continue;
    line.erase(line.rfind(' '));
    saved.insert(line.substr(line.rfind(' ') + 1));
  }
  return saved;
}

std::vector<nlohmann::json> all_matches(const std::string& http) {
  std::vector<nlohmann::json> matches;
  for (std::string before;;) {
    const auto page = http_get(http, "/api/matches?limit=100" + before).json();
    matches.insert(matches.end(), page.at("matches").begin(), page.at("matches").end());
    if (page.at("has_more") == false) return matches;
    before = "&before=" + matches.back().at("number").dump();
  }
}

TEST(Crash, FiftyKillsLoseNothingThatWasReportedAsSaved) {
  const unsigned seed = std::random_device{}();
  SCOPED_TRACE("seed " + std::to_string(seed));
  std::mt19937 random(seed);
  const TempFolder data;
  const std::array<Rivals, 4> pairs{Rivals("a"), Rivals("b"), Rivals("c"), Rivals("d")};
  MatchIds reported;

  for (int life = 0; life < 50; ++life) {
    const bool plays_out = life % 25 == 10;  // Seldom, since that takes seconds.
    std::vector<std::future<MatchIds>> games;
    games.reserve(pairs.size());
    ServerProcess server("127.0.0.1:0", data.path());
    for (const Rivals& rivals : pairs) {
      games.push_back(std::async(std::launch::async, &Rivals::play_on, &rivals, server.address(),
                                 life, plays_out));
    }
    // Half of the kills come hard on the heels of a save, while the other pairs' are under way.
    ASSERT_TRUE(server.process().says(" saved\n")) << server.process().errors();
    std::this_thread::sleep_for(std::chrono::microseconds{life % 2 * (random() % 200'000)});
    server.process().signal(SIGKILL);
    ASSERT_EQ(server.process().wait(), 128 + SIGKILL);
    reported.merge(logged_as_saved(server.process().errors()));
    for (auto& game : games) reported.merge(game.get());
  }

  const ServerProcess server("127.0.0.1:0", data.path());
  MatchIds listed;
  int pieces = 0;
  std::size_t rated = 0;
  for (const nlohmann::json& match : all_matches(server.http_address())) {
    const std::string id = match.at("id");
    EXPECT_TRUE(listed.insert(id).second) << id << " is listed twice";
    const HttpAnswer file = http_get(server.http_address(), "/api/matches/" + id + "/replay");
    EXPECT_NO_THROW(verify_replay(unpack_replay(file.body))) << id;
    rated += match.at("rated") == true ? 1 : 0;
    pieces += match.at("players").at(0).at("pieces").get<int>();
  }
  EXPECT_GE(reported.size(), 50U);
  EXPECT_GT(pieces, 0);
  EXPECT_TRUE(std::ranges::includes(listed, reported));

  std::size_t ratings_changed = 0;
  const auto board = http_get(server.http_address(), "/api/leaderboard").json();
  for (const auto& entry : board.at("entries"))
    ratings_changed += entry.at("rating").at("matches").get<std::size_t>();
  EXPECT_GE(rated, 48U);
  EXPECT_EQ(ratings_changed, rated) << "each forfeit changes the leaver's rating alone";
  RecordProperty("matches", static_cast<int>(listed.size()));
}

}  // namespace
}  // namespace linefall::test
