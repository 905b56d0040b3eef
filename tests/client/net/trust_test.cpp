#include "client/net/server_trust.hpp"

#include <gmock/gmock.h>

#include "client/net/profile.hpp"
#include "tests/support/temp_folder.hpp"

namespace linefall::client {
namespace {

class Trust : public testing::Test {
 protected:
  static std::string key(char digit) {
    std::string hex(64, digit);
    return hex;
  }

  bool accepts(char digit, bool is_certified = false) const {
    return accept_server(options, server,
                         {.fingerprint = key(digit), .is_certified = is_certified});
  }

  test::TempFolder folder;
  LinkOptions options{.profile = folder.path()};
  net::Address server{"::1", 7450};
};

TEST_F(Trust, PinsAKeyOnFirstContactForThatHostAndPort) {
  EXPECT_TRUE(accepts('a'));
  EXPECT_FALSE(accepts('b'));
  EXPECT_TRUE(accepts('a'));
  ++server.port;
  EXPECT_TRUE(accepts('b'));
}

TEST_F(Trust, LetsACertifiedServerChangeItsKeyButNotLoseItsCertificate) {
  EXPECT_TRUE(accepts('a', true));
  EXPECT_TRUE(accepts('b', true));
  EXPECT_FALSE(accepts('c'));
}

TEST_F(Trust, TakesOnlyTheNamedKeyAndReplacesThePinWithIt) {
  EXPECT_TRUE(accepts('a'));
  options.trusted_key = key('b');
  EXPECT_FALSE(accepts('a', true));
  EXPECT_TRUE(accepts('b'));
  EXPECT_EQ(Profile(folder.path()).pinned_key(server), key('b'));
}

TEST_F(Trust, KeepsNoPinForAGuestOrAnEmbeddedServer) {
  options.remembers_key = false;
  EXPECT_TRUE(accepts('a'));
  options = {};
  EXPECT_TRUE(accepts('b'));
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST_F(Trust, DoesNotTakeADamagedPinForAFirstContact) {
  EXPECT_TRUE(accepts('a'));
  const std::string name = "servers/++1_7450.txt";
  folder.write(name, folder.read(name).substr(0, 50));
  EXPECT_THAT([&] { accepts('b'); },
              testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(
                  std::filesystem::path(name + " is damaged").make_preferred().string())));
}

}  // namespace
}  // namespace linefall::client
