// The parts of HTTP that need no socket.

#include <gmock/gmock.h>

#include <future>
#include <random>

#include "common/net/connection_pool.hpp"
#include "common/net/proxy_header.hpp"
#include "common/wire/limits.hpp"
#include "server/http/forwarding.hpp"
#include "server/http/http_syntax.hpp"
#include "server/web/request_queue.hpp"

namespace linefall::server {
namespace {

using namespace std::string_literals;

net::Origin origin_at(const char* number) { return net::origin_of(number).value(); }

TEST(RequestReader, ReadsTheSameRequestsHoweverTheyAreSplit) {
  const std::string stream =
      "GET /r/a%2Fb%20c+d/?name=%E9%87%91+x&name=second&empty HTTP/1.1\r\n"
      "Cookie: a=1\r\nCOOKIE: b=2\r\n\r\n"
      "POST /login HTTP/1.0\r\nContent-Length: 3\r\n\r\nabc";
  for (unsigned seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    RequestReader reader;
    std::vector<HttpRequest> requests;
    for (std::size_t at = 0; at < stream.size();) {
      const std::size_t count = 1 + random() % (1 + seed);
      reader.append(stream.substr(at, count));
      at += count;
      while (auto request = reader.next()) requests.push_back(*request);
    }
    ASSERT_EQ(requests.size(), 2U);
    EXPECT_THAT(requests[0].path, testing::ElementsAre("r", "a/b c+d"));
    EXPECT_EQ(requests[0].parameter("name"), "金 x");
    EXPECT_EQ(requests[0].parameter("empty"), "");
    EXPECT_EQ(requests[0].header("cookie"), "a=1; b=2");
    EXPECT_TRUE(requests[0].keeps_alive);
    EXPECT_EQ(requests[1].body, "abc");
    EXPECT_FALSE(requests[1].keeps_alive);
  }
}

TEST(RequestReader, ReadsNothingAfterABodyThatItRefuses) {
  for (const char* header : {"Transfer-Encoding: chunked", "Content-Length: 99999999"}) {
    RequestReader reader;
    reader.append("POST /login HTTP/1.1\r\n"s + header + "\r\n\r\nGET / HTTP/1.1\r\n\r\n");
    const HttpRequest request = reader.next().value();
    EXPECT_EQ(request.body, "");
    EXPECT_FALSE(request.keeps_alive) << header;
  }
}

TEST(RequestReader, LimitsHeadersThatComeALineAtATime) {
  RequestReader reader;
  reader.append("GET / HTTP/1.1\r\n");
  const auto drip = [&] {
    for (std::size_t sent = 0; sent < 2 * max_http_request_bytes; sent += 6) {
      reader.append("A: b\r\n");
      reader.next();
    }
  };
  EXPECT_THROW(drip(), HttpError);
}

TEST(ResponseHead, KeepsAUsersTextOnItsLine) {
  const std::string head = response_head({.headers = {{"Location", "/\r\nSet-Cookie: a"}}}, true);
  EXPECT_THAT(head, testing::HasSubstr("\r\nLocation: /Set-Cookie: a\r\n"));
}

TEST(HeaderTokens, AreFoundInAnyCaseUnlessRefused) {
  EXPECT_TRUE(has_token("br;q=1.0, GZip ; q=0.5", "gzip"));
  EXPECT_FALSE(has_token("br, gzip;q=0.0", "gzip"));
  EXPECT_FALSE(has_token("x-gzip,,", "gzip"));
}

TEST(Forwarding, BelievesOnlyWhatTrustedProxiesAdded) {
  net::Networks proxies;
  proxies.add("10.0.0.0/8");
  proxies.add("fd00::1");
  const auto client_of = [&](const char* peer, const char* hops) {
    HttpRequest request{.headers = {{"x-forwarded-for", hops}, {"x-forwarded-proto", "https"}}};
    identify_client(request, peer, proxies);
    return request.client.name + (request.is_encrypted ? " https" : "");
  };
  EXPECT_EQ(client_of("192.0.2.1", "198.51.100.7"), "192.0.2.1");
  EXPECT_EQ(client_of("11.0.0.1", "198.51.100.7"), "11.0.0.1");
  EXPECT_EQ(client_of("::ffff:10.9.8.7", "127.0.0.1, 198.51.100.7"), "198.51.100.7 https");
  EXPECT_EQ(client_of("fd00::1", "198.51.100.7:4000, 10.0.0.2"), "198.51.100.7 https");
  EXPECT_EQ(client_of("10.0.0.1", "[2001:db8::5]:4000"), "2001:db8::/64 https");
  EXPECT_EQ(client_of("10.0.0.1", "198.51.100.7, unknown"), "10.0.0.1 https");
  for (const char* text : {"proxy", "10.0.0.0/33", "10.0.0.0/", "10.0.0.0/8x", "::/-1"})
    EXPECT_THROW(proxies.add(text), std::invalid_argument) << text;
}

TEST(ProxyHeader, IsReadOnlyOnceItIsWhole) {
  const std::string binary = "\r\n\r\n\0\r\nQUIT\n"s;
  const std::vector<std::pair<std::string, std::string>> cases{
      {"PROXY TCP4 192.0.2.7 10.0.0.1 4000 7450\r\n", "192.0.2.7:4000"},
      {"PROXY TCP6 2001:DB8::7 ::1 4000 7450\r\n", "[2001:db8::7]:4000"},
      {"PROXY UNKNOWN\r\n", ""},
      {binary + "\x21\x11\0\x0f\xc0\0\2\7\x0a\0\0\1\x0f\xa0\x1d\x1a\4\0\0"s, "192.0.2.7:4000"},
      {binary + "\x20\0\0\0"s, ""}};
  for (const auto& [bytes, client] : cases) {
    for (std::size_t size = 0; size < bytes.size(); ++size)
      EXPECT_FALSE(net::read_proxy_header(bytes.substr(0, size))) << client << size;
    const net::ProxyHeader header = net::read_proxy_header(bytes + "\x16\3").value();
    EXPECT_EQ(header.bytes, bytes.size());
    EXPECT_EQ(header.client ? to_string(*header.client) : "", client);
  }
  EXPECT_EQ(net::read_proxy_header("POST /").value().bytes, 0U);
  for (const std::string& damaged : {"PROXY TCP4 ::1 ::1 1 2\r\n"s, "PROXY TCP4 192.0.2.7\r\n"s,
                                     "PROXY " + std::string(200, 'x'), binary + "\x21\x11\0\4wxyz"s,
                                     binary + "\x31\x11\0\0"s, binary + "\x21\x11\xff\xff"s}) {
    EXPECT_THROW(net::read_proxy_header(damaged), std::invalid_argument) << damaged;
  }
}

TEST(ConnectionPool, EvictsTheStalestOfAFullAddressOrElseOfAll) {
  net::ConnectionPool<int> pool(2);
  EXPECT_FALSE(pool.add(1, origin_at("192.0.2.1"), 4));
  EXPECT_FALSE(pool.add(2, origin_at("192.0.2.2"), 4));
  EXPECT_FALSE(pool.add(3, origin_at("192.0.2.2"), 4));
  pool.mark_active(2);
  EXPECT_EQ(pool.add(4, origin_at("192.0.2.2"), 4), 3);
  EXPECT_FALSE(pool.add(5, origin_at("127.0.0.1"), 4));
  EXPECT_EQ(pool.add(6, origin_at("127.0.0.1"), 4), 1);
  EXPECT_EQ(pool.add(7, origin_at("127.0.0.1"), 4), 2);
  pool.remove(2);
  EXPECT_EQ(pool.size(), 4);
}

TEST(RequestQueue, LetsAddressesTakeTurnsAndLimitsEach) {
  std::promise<void> started;
  std::promise<void> may_go_on;
  std::promise<int> earlier_jobs;
  int jobs_run = 0;
  RequestQueue queue(1);
  queue.push(origin_at("192.0.2.1"), [&] {
    started.set_value();
    may_go_on.get_future().wait();
  });
  started.get_future().wait();
  for (int pushed = 0; pushed < max_waiting_requests_per_address; ++pushed)
    queue.push(origin_at("192.0.2.1"), [&] { ++jobs_run; });
  EXPECT_THROW(queue.push(origin_at("192.0.2.1"), [] {}), HttpError);
  queue.push(origin_at("192.0.2.2"), [&] { earlier_jobs.set_value(jobs_run); });
  may_go_on.set_value();
  EXPECT_EQ(earlier_jobs.get_future().get(), 1);
}

}  // namespace
}  // namespace linefall::server
