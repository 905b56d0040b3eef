// The server among clients that send junk, stall or never read.

#include <gmock/gmock.h>
#include <spdlog/logger.h>
#include <spdlog/sinks/ringbuffer_sink.h>

#include <algorithm>

#include "server/net/server.hpp"
#include "server/web/metrics.hpp"
#include "server/web/web_server.hpp"
#include "tests/bench/bad_clients.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/wait.hpp"

namespace linefall::server {
namespace {

using test::BadClients;
using test::Misbehaviour;

constexpr Time never = std::chrono::hours{1};
constexpr Time soon = std::chrono::milliseconds{300};

// A frame outlasts the test's patience at this pace.
bool is_freed_despite_drips(Server& server, BadClients& clients) {
  return test::eventually([&] {
    clients.drip();
    std::this_thread::sleep_for(std::chrono::milliseconds{20});
    return server.connection_count() == 0;
  });
}

TEST(Overload, LeavesOthersServedAndEveryPlaceFreeAfterwards) {
  Server server(
      {.threads = 2, .connections = {.hello_timeout = never}, .timeouts = {never, never}});
  test::RawClient player(to_string(server.address()));
  {
    BadClients clients(server.address().port);
    for (int made = 0; made < 50; ++made)
      clients.add(static_cast<Misbehaviour>(made % test::misbehaviour_count));
    player.say_hello("ann");
    player.await(v1::ServerMessage::kWelcome);
    EXPECT_GE(server.connection_count(), 30);
    EXPECT_TRUE(server.is_healthy());
  }
  EXPECT_TRUE(test::eventually([&] { return server.connection_count() == 1; }));
}

TEST(Overload, AStalledHandshakeLosesItsPlace) {
  Server server({.timeouts = {soon, never}});
  BadClients clients(server.address().port);
  clients.add(Misbehaviour::stalls);
  clients.add(Misbehaviour::junk_in_tls);  // Its handshake shows that the first was accepted.
  EXPECT_TRUE(is_freed_despite_drips(server, clients));
}

TEST(Overload, DrippingBytesIsNoHello) {
  Server server({.connections = {.hello_timeout = soon}, .timeouts = {never, never}});
  BadClients clients(server.address().port);
  clients.add(Misbehaviour::no_hello);
  EXPECT_TRUE(is_freed_despite_drips(server, clients));

  test::RawClient mute(to_string(server.address()));
  EXPECT_EQ(mute.await(v1::ServerMessage::kError).error().message(), "no Hello came in time");
}

TEST(Overload, AClientThatTalksButNeverReadsLosesItsPlace) {
  const auto lines = std::make_shared<spdlog::sinks::ringbuffer_sink_mt>(1000);
  Server server(
      {.timeouts = {never, soon}, .log = std::make_shared<spdlog::logger>("test", lines)});
  BadClients clients(server.address().port);
  const auto is_that_drop = [](const std::string& line) {
    return line.find("took nothing") != std::string::npos;
  };
  int added = 0;
  // The answers fill a socket only once there are enough rooms to list.
  EXPECT_TRUE(test::eventually([&] {
    if (added++ < 300) clients.add(Misbehaviour::never_reads);
    clients.drip();
    std::this_thread::sleep_for(std::chrono::milliseconds{20});
    return std::ranges::any_of(lines->last_formatted(), is_that_drop);
  }));
}

TEST(Overload, HttpCutsOffAnEndlessRequestAndAnswersTheNext) {
  Server server({});
  const Metrics metrics;
  const WebServer http(server, metrics, {"127.0.0.1", 0});
  const auto answer_to = [&](const std::string& request) {
    const int socket = test::connect_to_loopback(http.address().port);
    test::send_bytes(socket, request);
    std::string status(std::strlen("HTTP/1.1 200"), ' ');
    test::receive_bytes(socket, status);
    test::close_socket(socket);
    return status;
  };
  std::string headers;
  while (headers.size() < max_http_request_bytes) headers += "A: " + std::string(900, 'b') + "\r\n";
  EXPECT_NE(answer_to("GET /healthz HTTP/1.1\r\n" + headers + "\r\n"), "HTTP/1.1 200");
  EXPECT_EQ(answer_to("POST /healthz HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n"),
            "HTTP/1.1 405");
  EXPECT_EQ(answer_to("GET /healthz HTTP/1.1\r\n\r\n"), "HTTP/1.1 200");
}

}  // namespace
}  // namespace linefall::server
