#include "server/net/connection_limiter.hpp"

#include <gtest/gtest.h>

namespace linefall::server {
namespace {

ConnectionLimiter::Verdict try_from(ConnectionLimiter& limiter, const std::string& number,
                                    Time now = {}) {
  return limiter.enter(net::origin_of(number).value(), now);
}

TEST(Origin, IsAnIpv4NumberOrAnIpv6Network) {
  const auto name_of = [](const char* text) { return net::origin_of(text).value().name; };
  EXPECT_EQ(name_of("192.0.2.7"), "192.0.2.7");
  EXPECT_EQ(name_of("::ffff:192.0.2.7"), "192.0.2.7");
  EXPECT_EQ(name_of("2001:DB8:0:0:1:2:3:4"), "2001:db8::/64");
  EXPECT_EQ(name_of("2001:db8:0:5::/64"), "2001:db8:0:5::/64");
  EXPECT_EQ(name_of("fe80::1%1"), "fe80::/64");
  for (const char* text : {"", "ann", "192.0.2.0/64", "192.0.2.0/24", "2001:db8::/48"}) {
    EXPECT_FALSE(net::origin_of(text)) << text;
  }
}

TEST(ConnectionLimiter, CountsByAddressUntilAConnectionLeaves) {
  ConnectionLimiter limiter({.per_address = 1});
  const ConnectionLimiter::Verdict first = try_from(limiter, "2001:db8::1");
  EXPECT_FALSE(first.rejection);
  EXPECT_EQ(try_from(limiter, "2001:db8::2").rejection, RejectReason::address_full);
  EXPECT_FALSE(try_from(limiter, "2001:db8:0:1::1").rejection);
  limiter.leave(net::origin_of("2001:db8::1").value(), first);
  EXPECT_FALSE(try_from(limiter, "2001:db8::2").rejection);
}

TEST(ConnectionLimiter, LimitsTheHandshakesOfEachAddress) {
  ConnectionLimiter limiter({});
  const auto allows = [&](const char* number, Time now = {}) {
    return limiter.allows_handshake(net::origin_of(number).value(), now);
  };
  for (int made = 0; made < max_handshake_burst; ++made) ASSERT_TRUE(allows("192.0.2.1"));
  EXPECT_FALSE(allows("192.0.2.1"));
  EXPECT_TRUE(allows("192.0.2.2"));
  EXPECT_TRUE(allows("192.0.2.1", handshake_interval));
}

TEST(ConnectionLimiter, HoldsLoopbackOnlyToTheTotal) {
  for (const char* number : {"127.0.0.1", "::1", "::ffff:127.0.0.1"}) {
    ConnectionLimiter limiter({.total = 2, .per_address = 1});
    EXPECT_FALSE(try_from(limiter, number).rejection);
    EXPECT_FALSE(try_from(limiter, number).rejection);
    EXPECT_EQ(try_from(limiter, number).rejection, RejectReason::server_full);
  }
}

TEST(ConnectionLimiter, ExplainsToFewAtOnceAndFewerOfOneAddress) {
  ConnectionLimiter limiter({.total = 0});
  int told = 0;
  for (int tried = 0; tried < 100; ++tried)
    told += try_from(limiter, "192.0.2.255").is_dropped ? 0 : 1;
  EXPECT_EQ(told, max_open_refusals_per_address);
  for (int host = 0; host < 200; ++host) {
    told += try_from(limiter, "192.0.2." + std::to_string(host)).is_dropped ? 0 : 1;
  }
  EXPECT_EQ(told, max_open_refusals);
}

TEST(ConnectionLimiter, ExplainsOnlySoOften) {
  ConnectionLimiter limiter({.total = 0});
  for (int told = 0; told < max_refusal_burst; ++told) {
    const ConnectionLimiter::Verdict verdict = try_from(limiter, "192.0.2.1");
    ASSERT_FALSE(verdict.is_dropped);
    limiter.leave(net::origin_of("192.0.2.1").value(), verdict);
  }
  EXPECT_TRUE(try_from(limiter, "192.0.2.1").is_dropped);
  EXPECT_FALSE(try_from(limiter, "192.0.2.1", refusal_interval).is_dropped);
}

}  // namespace
}  // namespace linefall::server
