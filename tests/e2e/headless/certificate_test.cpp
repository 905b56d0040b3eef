// A host's own certificate, from an authority that the test makes with the openssl program.

#include <gmock/gmock.h>

#include <csignal>

#include "tests/e2e/headless/programs.hpp"
#include "tests/support/http_get.hpp"
#include "tests/support/server_process.hpp"

namespace linefall::test {
namespace {

class OwnCertificate : public testing::Test {
 protected:
  OwnCertificate() {
    issue("root", {});
    issue("intermediate", signed_by("root"));
  }

  std::string file(const std::string& name) const { return folder.path() / name; }

  Words signed_by(const std::string& issuer) const {
    return {"-CA", file(issuer + ".pem"), "-CAkey", file(issuer + ".key")};
  }

  void issue(const std::string& name, const Words& options) const {
    const Outcome outcome =
        run_to_end({Words{"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
                          "ec_paramgen_curve:P-256", "-noenc", "-subj", "/CN=" + name, "-keyout",
                          file(name + ".key"), "-out", file(name + ".pem")} +
                    options});
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
  }

  // A new key each time, and a chain without the root, as certbot leaves them.
  Words renew(const std::string& number) const {
    issue("server", signed_by("intermediate") + Words{"-addext", "subjectAltName=IP:" + number});
    folder.write("fullchain.pem", folder.read("server.pem") + folder.read("intermediate.pem"));
    return {"--tls-certificate", file("fullchain.pem"), "--tls-key", file("server.key")};
  }

  // Signs the server's certificate again, for other dates. Only `openssl ca` can set both.
  void redate(const std::string& from, const std::string& until) const {
    const std::string settings =
        "[ca]\ndefault_ca = own\n[own]\ndatabase = " + folder.write("index", "").string() +
        "\nrand_serial = yes\ndefault_md = sha256\ncopy_extensions = copy\npolicy = "
        "any\n[any]\ncommonName = supplied\n";
    run_to_end({{"openssl", "req", "-new", "-key", file("server.key"), "-subj", "/CN=server",
                 "-addext", "subjectAltName=IP:127.0.0.1", "-out", file("request")}});
    const Outcome signing =
        run_to_end({{"openssl", "ca", "-batch", "-notext", "-config",
                     folder.write("ca.cnf", settings), "-outdir", folder.path(), "-cert",
                     file("intermediate.pem"), "-keyfile", file("intermediate.key"), "-startdate",
                     from, "-enddate", until, "-in", file("request")}});
    EXPECT_EQ(signing.status, 0) << signing.errors;
    folder.write("fullchain.pem", signing.output + folder.read("intermediate.pem"));
  }

  Outcome connect_at(const std::string& address, const std::string& authority = "root.pem") const {
    Command command = cli({"rooms", "--server", address, "--profile", file("profile")});
    command.environment["SSL_CERT_FILE"] = file(authority);
    return run_to_end(command);
  }

  // Gives what the server logged about it.
  static std::string reload(ServerProcess& server) {
    const std::size_t before = server.process().errors().size();
    const auto added = [&] { return server.process().errors().substr(before); };
    server.process().signal(SIGHUP);
    EXPECT_TRUE(eventually([&] {
      return added().find(" reloaded") != std::string::npos ||
             added().find("reload failed") != std::string::npos;
    }));
    return added();
  }

  TempFolder folder;
};

TEST_F(OwnCertificate, IsAcceptedAfterRenewalOnlyIfAnAuthorityVouchesForTheName) {
  std::optional<ServerProcess> server(std::in_place, "127.0.0.1:0", std::nullopt,
                                      renew("127.0.0.1"));
  const std::string address = server->address();
  const auto connect = [&](const std::string& authority) {
    return connect_at(address, authority).status;
  };
  EXPECT_EQ(connect("root.pem"), 0);

  server.emplace(address, std::nullopt, renew("127.0.0.1"));
  issue("stranger", {});
  EXPECT_EQ(connect("stranger.pem"), 1);
  EXPECT_EQ(connect("root.pem"), 0);

  server.emplace(address, std::nullopt, renew("192.0.2.1"));
  EXPECT_EQ(connect("root.pem"), 1);
}

TEST_F(OwnCertificate, ARenewalDoesNotStopAPlayerFromComingBack) {
  std::optional<ServerProcess> server(std::in_place, "127.0.0.1:0", std::nullopt,
                                      renew("127.0.0.1"));
  const std::string address = server->address();
  Command command =
      cli({"bot", "--room", "den", "--server", address, "--profile", file("profile")});
  command.environment["SSL_CERT_FILE"] = file("root.pem");
  Process bot(command);
  ASSERT_TRUE(bot.says("Joined room"));
  server.emplace(address, std::nullopt, renew("127.0.0.1"));
  EXPECT_TRUE(server->process().says("bot joined")) << bot.errors();
}

TEST_F(OwnCertificate, IsReplacedForTheVeryNextConnectionUnlessTheNewOneIsBroken) {
  ServerProcess server("127.0.0.1:0", std::nullopt, renew("127.0.0.1"));
  const auto is_served = [&](const std::string& certificate) {
    const Outcome outcome = run_to_end({{"openssl", "s_client", "-connect", server.address()}});
    return outcome.output.find(certificate) != std::string::npos;
  };
  renew("127.0.0.1");
  const std::string renewed = folder.read("server.pem");
  EXPECT_THAT(reload(server), testing::Not(testing::HasSubstr("warning")));
  EXPECT_TRUE(is_served(renewed));

  issue("server", {});
  EXPECT_THAT(reload(server), testing::HasSubstr("it is not the key of the first certificate"));
  EXPECT_TRUE(is_served(renewed));
}

TEST_F(OwnCertificate, WithAFaultIsExplainedToHostAndPlayerAndNeverPinned) {
  using testing::HasSubstr;
  const Words flags = renew("127.0.0.1");
  ServerProcess server("127.0.0.1:0", std::nullopt, flags);
  ASSERT_EQ(connect_at(server.address()).status, 0);
  const auto expect_told = [&](const std::string& host_hears, const std::string& player_hears) {
    EXPECT_THAT(reload(server), HasSubstr(host_hears));
    const Outcome outcome = connect_at(server.address());
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors,
                testing::AllOf(HasSubstr(player_hears), testing::Not(HasSubstr("posing"))));
  };
  renew("192.0.2.1");
  expect_told("reloaded", "is for another name");
  renew("127.0.0.1");
  folder.write("fullchain.pem", folder.read("server.pem"));
  expect_told("lacks its chain", "came without its chain");
  redate("99990101000000Z", "99990201000000Z");
  expect_told("is not valid until 9999-01-01", "is not valid yet");
  redate("20200101000000Z", "20200201000000Z");
  expect_told("expired on 2020-02-01", "has expired");
  EXPECT_THAT(http_get(server.http_address(), "/metrics").body,
              HasSubstr("\nlinefall_certificate_expiry_timestamp_seconds 1580515200\n"));
  EXPECT_TRUE(ServerProcess("127.0.0.1:0", std::nullopt, flags).process().says("expired on"));

  // Anyone can make an expired certificate in an authority's name.
  const std::string real_issuer = folder.read("intermediate.pem");
  issue("intermediate", {});
  redate("20200101000000Z", "20200201000000Z");
  folder.write("fullchain.pem", folder.read("fullchain.pem") + real_issuer);
  reload(server);
  EXPECT_THAT(connect_at(server.address()).errors, HasSubstr("posing"));
}

TEST_F(OwnCertificate, IsRefusedWithTheCause) {
  for (const auto& [name, kind] :
       {std::pair{"weak", Words{"rsa:512"}},
        {"odd", Words{"ec", "-pkeyopt", "ec_paramgen_curve:secp256k1"}}}) {
    run_to_end({Words{"openssl", "req", "-x509", "-noenc", "-subj", "/CN=x", "-keyout",
                      file(name) + ".key", "-out", file(name) + ".pem", "-newkey"} +
                kind});
  }
  run_to_end({{"openssl", "pkey", "-in", file("root.key"), "-aes256", "-passout", "pass:secret",
               "-out", file("locked.key")}});
  folder.write("cut.pem", folder.read("root.pem") + folder.read("intermediate.pem").substr(0, 200));
  const std::vector<std::array<std::string, 3>> cases{
      {"root.pem", "intermediate.key", "intermediate.key: it is not the key of the first"},
      {"root.pem", "locked.key", "locked.key: the key is encrypted"},
      {"root.pem", "missing.key", "missing.key: No such file"},
      {"root.pem", "root.pem", "root.pem: it holds no private key"},
      {"root.key", "root.key", "root.key: it holds no certificate"},
      {"weak.pem", "weak.key", "weak.pem: cannot use the certificate: ee key too small"},
      {"odd.pem", "odd.key", "odd.pem: TLS 1.3 cannot sign with this kind of key"},
      {"cut.pem", "root.key", "cut.pem: its certificate number 2 is damaged"}};
  for (const auto& [chain, key, complaint] : cases) {
    const Outcome outcome =
        run_to_end(server_command({"--listen", "127.0.0.1:0", "--http", "127.0.0.1:0", "--lan-port",
                                   "0", "--tls-certificate", file(chain), "--tls-key", file(key)}));
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, testing::HasSubstr(complaint));
  }
}

}  // namespace
}  // namespace linefall::test
