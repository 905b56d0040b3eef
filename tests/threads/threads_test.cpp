// Does at once all that a server's threads can be asked to do, so that TSan sees them meet.
#include <gmock/gmock.h>

#include <algorithm>
#include <deque>
#include <future>
#include <optional>
#include <vector>

#include "client/core/session/requests.hpp"
#include "client/net/server_link.hpp"
#include "server/http/http_client.hpp"
#include "server/net/server.hpp"
#include "server/web/metrics.hpp"
#include "server/web/web_server.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/temp_folder.hpp"
#include "tests/support/wait.hpp"

namespace linefall {
namespace {

namespace requests = client::requests;
using Reply = v1::ServerMessage;
using test::RawClient;

constexpr int busy_rooms = 3;
constexpr int visits = 8;

std::string busy_room(int index) { return "busy" + std::to_string(index % busy_rooms); }

// Hosts a room with a bot in it, and drops every piece, so that its matches end soon.
class Regular {
 public:
  Regular(const server::Server& server, const std::string& room)
      : link_({.server = to_string(server.address()),
               .name = room,
               .silence_timeout = test::patience}) {
    link_.with_session([&](client::Session& session) {
      session.set_driver([](const Board& /*board*/) { return Actions{Action::hard_drop}; });
      session.request(requests::create_room(room, {}));
      session.request(requests::add_bot(1));
    });
  }

  // Starts a match if there is none, and gives the number that have been saved.
  int play() {
    link_.with_session([&](client::Session& session) {
      for (const client::Notice& notice : session.take_notices()) {
        if (std::holds_alternative<v1::MatchSaved>(notice)) ++saved_;
      }
      const bool is_idle = session.room() && !session.room()->playing();
      if (is_idle && !was_idle_) session.request(requests::start_match());
      was_idle_ = is_idle;
    });
    return saved_;
  }
  bool is_playing() {
    play();
    return holds([](client::Session& now) { return now.room() && now.room()->playing(); });
  }
  bool is_back() {
    return holds([](client::Session& now) {
      return now.reconnects() > 0 && !now.is_returning() && now.room();
    });
  }

 private:
  bool holds(const std::function<bool(client::Session&)>& condition) {
    bool answer = false;
    link_.with_session([&](client::Session& session) { answer = condition(session); });
    return answer;
  }

  client::ServerLink link_;
  int saved_ = 0;
  bool was_idle_ = false;
};

class Threads : public testing::Test {
 protected:
  void start(const net::Address& listen = {"127.0.0.1", 0}) {
    server.emplace(server::ServerOptions{.listen = listen,
                                         .data_dir = data.path(),
                                         .threads = 4,
                                         .policy = {.admins = {admin_key.fingerprint()}},
                                         .metrics = metrics.game_hooks(),
                                         .connections = {.metrics = metrics.traffic_hooks()}});
  }

  void SetUp() override {
    start();
    address = to_string(server->address());
    for (int index = 0; index < busy_rooms; ++index)
      regulars.emplace_back(*server, busy_room(index));
    ASSERT_TRUE(all_regulars(&Regular::is_playing));
  }

  // Each is asked every time, since asking also keeps it playing.
  bool all_regulars(const std::function<bool(Regular&)>& condition) {
    return test::eventually(
        [&] { return std::ranges::count_if(regulars, condition) == busy_rooms; });
  }

  // Watches, vanishes, takes its place back on another connection, and asks the store.
  void visit(int index) const {
    std::optional<RawClient> first(address);
    first->say_hello("visitor");
    first->send(requests::join_room(busy_room(index), v1::ROLE_SPECTATOR));
    const v1::Joined seat = first->await(Reply::kJoined).joined();
    first->send(requests::say("hello"));
    first->await(Reply::kChatLine);

    RawClient second(address, net::Credentials::generate());
    second.say_hello("visitor");
    second.send(requests::resume_seat(seat));
    second.send(requests::list_rooms());
    first.reset();
    second.await(Reply::kRoomList);
    v1::ClientMessage query;
    query.mutable_list_matches();
    second.send(query);
    second.await(Reply::kMatchList);
  }

  // Sends every admin command, against a client and a room of its own making.
  void administer(int index) const {
    const std::string name = "pest" + std::to_string(index);
    const auto key = net::Credentials::generate();
    RawClient pest(address, key);
    pest.say_hello(name);
    pest.send(requests::create_room(name, {}));
    pest.send(requests::add_bot(1));
    pest.send(requests::start_match());
    pest.await(Reply::kRoundStarted);

    std::vector<v1::AdminOrder> orders(5);
    orders[0].mutable_list();
    orders[1].set_announce("behave");
    orders[2].set_close_room(name);
    orders[3].mutable_expel()->set_who(key.fingerprint());
    orders[3].mutable_expel()->set_ban(true);
    orders[4].set_unban(key.fingerprint());
    RawClient admin(address, admin_key);
    admin.say_hello("admin");
    for (const v1::AdminOrder& order : orders) {
      v1::ClientMessage message;
      *message.mutable_admin_order() = order;
      admin.send(message);
      admin.await(Reply::kAdminReport);
    }
    EXPECT_TRUE(pest.gets_closed());
  }

  const test::TempFolder data;
  const net::Credentials admin_key = net::Credentials::generate();
  const server::Metrics metrics;
  std::optional<server::Server> server;
  std::string address;
  std::deque<Regular> regulars;
};

void browse(const net::Address& http, int index) {
  for (const std::string& target :
       std::vector<std::string>{"/api/rooms", "/api/rooms/" + busy_room(index), "/api/matches",
                                "/api/leaderboard", "/metrics", "/healthz"}) {
    const server::HttpResponse answer = server::http_get(http, target, test::patience);
    // A machine that is short of time may be called unhealthy.
    EXPECT_THAT(answer.status, testing::AnyOf(200, 503)) << target;
  }
}

std::future<void> repeat_apart(std::function<void(int)> errand) {
  return std::async(std::launch::async, [errand = std::move(errand)] {
    for (int index = 0; index < visits; ++index) errand(index);
  });
}

TEST_F(Threads, RoomsPlayOnAmongSpectatorsAdminsAndBrowsers) {
  const server::WebServer http(*server, metrics, {"127.0.0.1", 0});
  std::vector<std::future<void>> errands;
  for (int twice = 0; twice < 2; ++twice) {
    errands.push_back(repeat_apart([&](int index) { visit(index); }));
    errands.push_back(repeat_apart([&](int index) { browse(http.address(), index); }));
  }
  errands.push_back(repeat_apart([&](int index) { administer(index); }));

  EXPECT_TRUE(all_regulars([](Regular& regular) { return regular.play() >= 1; }));
  for (std::future<void>& errand : errands) errand.get();
}

TEST_F(Threads, AServerStopsInMidMatchAsClientsArriveAndAllComeBack) {
  const net::Address listen = server->address();
  std::deque<RawClient> arriving;
  for (int index = 0; index < visits; ++index) {
    RawClient& client = arriving.emplace_back(address);
    client.say_hello("late");
    client.send(requests::quick_play());
  }
  arriving.front().await(Reply::kWelcome);
  server->drain(client::steady_now());
  server.reset();
  for (RawClient& client : arriving) EXPECT_TRUE(client.gets_closed());

  start(listen);
  EXPECT_TRUE(all_regulars(&Regular::is_back));
}

}  // namespace
}  // namespace linefall
