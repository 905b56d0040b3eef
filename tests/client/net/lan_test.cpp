#include <gmock/gmock.h>

#include <mutex>

#include "client/net/embedded_server.hpp"
#include "client/net/lan_search.hpp"
#include "linefall/v1/lan.pb.h"
#include "tests/support/loopback_lan.hpp"
#include "tests/support/temp_folder.hpp"
#include "tests/support/wait.hpp"

namespace linefall::client {
namespace {

using testing::ElementsAre;
using testing::Field;

// A bare socket on loopback, which keeps what it receives and answers each with `replies`.
class Neighbour {
 public:
  explicit Neighbour(std::vector<std::string> replies = {})
      : socket_(loop_, {"127.0.0.1", 0},
                [this, replies = std::move(replies)](
                    net::DatagramSocket& socket, const net::Address& from, std::string_view bytes) {
                  for (const std::string& reply : replies) socket.send(from, reply);
                  const std::scoped_lock lock(mutex_);
                  heard_.emplace_back(bytes);
                }) {}
  Neighbour(const Neighbour&) = delete;
  Neighbour& operator=(const Neighbour&) = delete;
  ~Neighbour() { loop_.stop(); }

  const net::Address& address() const { return socket_.address(); }

  void send(const net::Address& to, const std::string& bytes) {
    loop_.post([this, to, bytes] { socket_.send(to, bytes); });
  }

  std::vector<std::string> heard() {
    const std::scoped_lock lock(mutex_);
    return heard_;
  }

 private:
  std::mutex mutex_;
  std::vector<std::string> heard_;
  net::EventLoop loop_{[](const std::exception& error) { ADD_FAILURE() << error.what(); }};
  net::DatagramSocket socket_;
};

std::string query_bytes(const std::string& game, std::size_t padding) {
  v1::LanQuery query;
  query.set_game(game);
  query.mutable_padding()->resize(padding);
  return query.SerializeAsString();
}

std::string answer_bytes(const std::string& game, std::uint32_t port, const std::string& name) {
  v1::LanAnswer answer;
  answer.set_game(game);
  answer.set_port(port);
  answer.set_name(name);
  return answer.SerializeAsString();
}

TEST(Lan, FindsAHostedServerByNameWithItsPeople) {
  const test::TempFolder data;
  const Lan lan = test::loopback_lan();
  const EmbeddedServer server(lan, "Zoë", data.path());
  ServerLink host(server.link_options("Zoë"));
  ASSERT_TRUE(test::eventually([&] {
    bool is_welcomed = false;
    host.with_session([&](const Session& session) { is_welcomed = session.welcome().has_value(); });
    return is_welcomed;
  }));

  const LanSearch search(lan);
  ASSERT_TRUE(test::eventually([&] { return !search.found().empty(); }));
  const FoundServer found = search.found().front();
  EXPECT_THAT(server.lan_addresses(), ElementsAre(found.address));
  EXPECT_EQ(found.name, "Zoë");
  EXPECT_EQ(found.people, 1);
}

TEST(Lan, AHostKeepsItsKeySoThatReturningGuestsAreNotWarned) {
  const test::TempFolder data;
  const auto host_once = [&] {
    return EmbeddedServer(test::loopback_lan(), "ann", data.path()).link_options("").trusted_key;
  };
  EXPECT_EQ(host_once(), host_once());
}

TEST(Lan, AServerIgnoresJunkAndNeverAnswersWithMoreThanItGot) {
  const test::TempFolder data;
  const Lan lan = test::loopback_lan();
  const EmbeddedServer server(lan, std::string(max_server_name_characters, 'n'), data.path());
  Neighbour asker;
  const std::string small = query_bytes(lan_game_tag, 10);
  for (const std::string& bytes :
       {std::string(), std::string(600, '\xff'), query_bytes("other", lan_query_padding_bytes),
        query_bytes(lan_game_tag, 0), small, query_bytes(lan_game_tag, lan_query_padding_bytes)}) {
    asker.send(lan.everyone, bytes);
  }
  ASSERT_TRUE(test::eventually(
      [&] { return !asker.heard().empty() && asker.heard().back().size() > small.size(); }));
  EXPECT_THAT(asker.heard(), ElementsAre(testing::SizeIs(testing::Le(small.size())), testing::_));
}

TEST(Lan, ASearchSkipsWhatIsNoAnswerAndKeepsANameAsText) {
  const Neighbour liar({"junk", answer_bytes("other", 1, ""), answer_bytes(lan_game_tag, 0, ""),
                        answer_bytes(lan_game_tag, 70'000, ""),
                        answer_bytes(lan_game_tag, default_game_port, "a\x1b[2J")});
  Lan lan = test::loopback_lan();
  lan.everyone = liar.address();
  const LanSearch search(lan);
  ASSERT_TRUE(test::eventually([&] { return !search.found().empty(); }));
  EXPECT_THAT(search.found(), ElementsAre(testing::AllOf(Field(&FoundServer::address, "127.0.0.1"),
                                                         Field(&FoundServer::name, "a�[2J"))));
}

TEST(Lan, SaysSoWhenThereIsNoNetwork) {
  const test::TempFolder data;
  Lan lan = test::loopback_lan();
  lan.own_hosts = [] { return std::vector<std::string>(); };
  const auto says_so =
      testing::ThrowsMessage<std::runtime_error>(testing::StrEq(not_on_a_network().what()));
  EXPECT_THAT([&] { const LanSearch search(lan); }, says_so);
  EXPECT_THAT([&] { const EmbeddedServer server(lan, "ann", data.path()); }, says_so);
}

TEST(Lan, TellsLocalNumbersFromThoseOfTheInternet) {
  for (const char* local : {"10.1.2.3", "172.31.255.255", "192.168.0.1", "169.254.7.7"})
    EXPECT_TRUE(net::is_lan_host(local)) << local;
  for (const char* far : {"172.32.0.1", "192.0.2.1", "203.0.113.9", "11.0.0.1"})
    EXPECT_FALSE(net::is_lan_host(far)) << far;
}

}  // namespace
}  // namespace linefall::client
