// A server's files from release 0.1.0, which every later release must open whole.

#include <gmock/gmock.h>

#include "common/net/credentials.hpp"
#include "server/access/ban_file.hpp"
#include "server/app/config.hpp"
#include "tests/support/temp_folder.hpp"

namespace linefall::server {
namespace {

struct ReleasedServer : testing::Test {
  ReleasedServer() {
    std::filesystem::copy(LINEFALL_TEST_DATA "/released/0.1.0/server", folder.path());
  }

  test::TempFolder folder;
};

TEST_F(ReleasedServer, KeepsItsKey) {
  EXPECT_EQ(net::Credentials::kept_in(folder.path() / "server-key.pem").fingerprint(),
            "69844de8e26da6ebaf64d45c7d510a5e552c441c85dac213b6e04cd8ef863c08");
}

TEST_F(ReleasedServer, KeepsItsBans) {
  const BanList expected{
      {"203.0.113.7", "Spam"},
      {"2001:db8:0:5::/64", ""},
      {"1c0a30cb5b44d8770e6d8577393effe06a466b92a86739583fbb2739680ee928", "荒らし, twice"}};
  EXPECT_EQ(BanFile(folder.path() / "bans.txt").bans(), expected);
}

TEST_F(ReleasedServer, KeepsEverySetting) {
  const Config config = read_config(folder.path() / "linefall.toml");
  EXPECT_EQ(config.name, "Friday blocks");
  EXPECT_EQ(config.motd, "Finals at 21:00");
  EXPECT_EQ(config.password, "sample");
  EXPECT_TRUE(
      config.admins.contains("f4b930c7b33d01c5709369c53ffe5fb8ac05cfc0d08447eb5451047500282f50"));
  EXPECT_EQ(to_string(config.listen), "[::1]:7460");
  EXPECT_EQ(to_string(config.http), "127.0.0.1:7461");
  EXPECT_EQ(config.lan_port, 0);
  EXPECT_EQ(config.data_dir, folder.path() / "data");
  EXPECT_EQ(config.presets, folder.path() / "rules");
  EXPECT_EQ(config.replay_limit_mib, 64);
  EXPECT_EQ(config.tls_certificate, folder.path() / "chain.pem");
  EXPECT_EQ(config.tls_key, folder.path() / "key.pem");
  EXPECT_EQ(config.threads, 3);
  EXPECT_EQ(config.connections.total, 500);
  EXPECT_EQ(config.connections.per_address, 20);
  EXPECT_EQ(config.max_rooms, 100);
  EXPECT_EQ(config.bots.total, 200);
  EXPECT_EQ(config.bots.cpu_percent, 25);
  EXPECT_EQ(config.timeouts.handshake, std::chrono::seconds{5});
  EXPECT_EQ(config.timeouts.silence, std::chrono::seconds{45});
  EXPECT_EQ(config.drain_time, std::chrono::seconds{60});
  EXPECT_EQ(config.log_format, LogFormat::json);
}

}  // namespace
}  // namespace linefall::server
