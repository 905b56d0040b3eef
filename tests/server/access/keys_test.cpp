// Proofs of a browser's key, link codes, and the limits on linked keys.
#include <gmock/gmock.h>

#include <future>

#include "server/access/crypto.hpp"
#include "server/access/key_proof.hpp"
#include "server/access/link_codes.hpp"
#include "server/access/linked_keys.hpp"
#include "server/match/refusal.hpp"
#include "server/net/server.hpp"
#include "tests/support/browser_key.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/regex.hpp"
#include "tests/support/temp_folder.hpp"

namespace linefall::server {
namespace {

const std::string proof_origin = "https://game.test:7450";

v1::ErrorCode code_thrown_by(const std::function<void()>& work) {
  try {
    work();
    return v1::ERROR_CODE_UNSPECIFIED;
  } catch (const Refusal& refusal) {
    return refusal.message().error().code();
  }
}

std::string proved_fingerprint(const test::BrowserKey& key,
                               const std::function<void(v1::ProveKey&)>& change = {}) {
  KeyChallenge challenge;
  v1::ProveKey proof = key.prove(proof_origin, challenge.issue().nonce()).prove_key();
  if (change) change(proof);
  return challenge.verify(proof, proof_origin);
}

TEST(KeyProof, GivesOneFingerprintHoweverTheKeyIsEncoded) {
  test::BrowserKey key;
  const std::string usual = key.public_key();
  for (const char* curve : {"named_curve", "explicit"}) {
    for (const char* point : {"uncompressed", "compressed", "hybrid"}) {
      key.set(OSSL_PKEY_PARAM_EC_ENCODING, curve);
      key.set(OSSL_PKEY_PARAM_EC_POINT_CONVERSION_FORMAT, point);
      EXPECT_EQ(proved_fingerprint(key), sha256_hex(usual)) << curve << ' ' << point;
    }
  }
  EXPECT_NE(key.public_key(), usual);
}

TEST(KeyProof, IsRefusedForAnyDamageAndForOtherCurves) {
  const test::BrowserKey key;
  const std::vector<std::function<void(v1::ProveKey&)>> changes{
      [](auto& proof) { proof.clear_public_key(); },
      [](auto& proof) { proof.mutable_public_key()->push_back('\0'); },
      [](auto& proof) { proof.mutable_public_key()->pop_back(); },
      [](auto& proof) { proof.mutable_public_key()->back() ^= 1; },  // Off the curve.
      [](auto& proof) { proof.set_public_key(test::BrowserKey().public_key()); },
      [](auto& proof) { proof.set_public_key(test::BrowserKey("secp256k1").public_key()); },
      [](auto& proof) { proof.clear_signature(); },
      [](auto& proof) { proof.mutable_signature()->push_back('\0'); },
      [](auto& proof) { proof.mutable_signature()->back() ^= 1; },
      [](auto& proof) { proof.set_signature(std::string(64, '\0')); }};
  for (std::size_t index = 0; index < changes.size(); ++index) {
    EXPECT_EQ(code_thrown_by([&] { proved_fingerprint(key, changes[index]); }),
              v1::ERROR_CODE_WRONG_PROOF)
        << index;
  }
  EXPECT_EQ(code_thrown_by([] { proved_fingerprint(test::BrowserKey("secp256k1")); }),
            v1::ERROR_CODE_WRONG_PROOF);
}

class LinkCodeTest : public testing::Test {
 protected:
  std::string make(const std::string& player = "ann", const std::string& address = "home") {
    return codes.create({.identity = player, .address = address}, "", now);
  }
  v1::ErrorCode enter(const std::string& code, const std::string& address = "home") {
    return code_thrown_by([&] { codes.take(code, address, now); });
  }

  static constexpr auto accepted = v1::ERROR_CODE_UNSPECIFIED;
  LinkCodes codes;
  Time now{};
};

TEST_F(LinkCodeTest, WorksOnceUntilItExpiresOrIsReplaced) {
  const std::string replaced = make();
  const std::string used = make();
  EXPECT_THAT(used, test::matches_regex("[B-Z]{5}-[B-Z]{5}"));
  EXPECT_EQ(enter(replaced), v1::ERROR_CODE_WRONG_PROOF);
  const std::string expired = make("bob");
  now += link_code_lifetime - Time{1};
  EXPECT_EQ(enter(used), accepted);
  EXPECT_EQ(enter(used), v1::ERROR_CODE_WRONG_PROOF);
  now += Time{1};
  EXPECT_EQ(enter(expired), v1::ERROR_CODE_WRONG_PROOF);
}

TEST_F(LinkCodeTest, IsReadHoweverItIsTyped) {
  const LinkCodes::Offer offer{"BCDFGHJKLM", {.identity = "ann"}, "", link_code_lifetime};
  for (const char* typed : {"bcdfghjklm", " BCDFG hjklm\r\n", "ｂｃｄｆｇーＨＪＫＬＭ"}) {
    codes.put_back(offer);
    EXPECT_EQ(enter(typed), accepted) << typed;
  }
  for (const char* typed : {"", "BCDFG-HJKL", "BCDFG-HJKLO", "BCDFG-HJKLM1"})
    EXPECT_EQ(enter(typed), v1::ERROR_CODE_INVALID) << typed;
}

TEST_F(LinkCodeTest, MakesAGuessersAddressWaitEvenWithTheRightCode) {
  const std::string code = make();
  for (int tries = 0; tries < max_link_code_burst; ++tries)
    ASSERT_EQ(enter("BBBBB-BBBBB", "guesser"), v1::ERROR_CODE_WRONG_PROOF);
  EXPECT_EQ(enter(code, "guesser"), v1::ERROR_CODE_TOO_FAST);
  EXPECT_EQ(enter(code), accepted);
}

TEST_F(LinkCodeTest, BoundsTheGuessesAndTheCodesOfAnyNumberOfAddresses) {
  std::size_t judged = 0;
  std::size_t made = 0;
  for (std::size_t index = 0; index < max_counted_addresses + 100; ++index) {
    const std::string name = std::to_string(index);
    if (enter("BBBBB-BBBBB", name) == v1::ERROR_CODE_WRONG_PROOF) ++judged;
    if (code_thrown_by([&] { make(name, name); }) == accepted) ++made;
  }
  EXPECT_EQ(judged, max_counted_addresses + max_link_code_burst);
  EXPECT_EQ(made, max_link_codes);
  now += link_code_lifetime;
  EXPECT_EQ(enter(make()), accepted);
}

TEST(LinkedKeysAtTheServersLimit, CanBeRevokedButNotAdded) {
  std::vector<KeyRow> rows{{"a", {"a", "a"}}, {"b", {"a", "b"}}};
  rows.reserve(max_linked_keys);
  while (rows.size() < max_linked_keys) {
    const std::string key = std::to_string(rows.size());
    rows.push_back({key, {key, key}});
  }
  LinkedKeys keys;
  keys.load(rows);
  const KeyRequest link{KeyRequest::Kind::link, {"c", "c"}, {"a", "a"}};
  EXPECT_EQ(code_thrown_by([&] { keys.changes_for(link, false, 1); }), v1::ERROR_CODE_FULL);
  keys.apply(keys.changes_for({KeyRequest::Kind::revoke, {"a", "a"}, {"b"}}, false, 1));
  keys.apply(keys.changes_for(link, false, 1));
  EXPECT_EQ(keys.owner_of("c")->identity, "a");
}

TEST(AServerWithoutRecords, TakesEachKeyAsItsOwnPlayerAndLinksNone) {
  Server server({});
  const auto key = net::Credentials::generate();
  test::RawClient client(to_string(server.address()), key);
  client.say_hello("ann");
  EXPECT_EQ(client.await(v1::ServerMessage::kWelcome).welcome().identity(), key.fingerprint());
  v1::ClientMessage request;
  request.mutable_create_link_code();
  client.send(request);
  EXPECT_EQ(client.await(v1::ServerMessage::kError).error().id(), "records.none");
}

TEST(AFullServer, HasNoPlaceForAnAdminsRevokedKey) {
  const test::TempFolder data;
  const auto key = net::Credentials::generate();
  const std::string admin = key.fingerprint();
  ServerOptions options;
  options.data_dir = data.path();
  options.policy.admins = {admin};
  options.connections.limits.total = 1;
  Server server(options);
  test::RawClient guest(to_string(server.address()));
  guest.say_hello("guest");
  guest.await(v1::ServerMessage::kWelcome);
  test::RawClient before(to_string(server.address()), key);
  before.say_hello("admin");
  before.await(v1::ServerMessage::kWelcome);

  std::promise<void> revoked;
  server.store()->manage_keys({KeyRequest::Kind::link, {"b", "b"}, {admin, admin}},
                              [](const auto& /*answer*/) {});
  server.store()->manage_keys({KeyRequest::Kind::revoke, {"b", admin}, {admin}},
                              [&](const auto& /*answer*/) { revoked.set_value(); });
  revoked.get_future().wait();
  test::RawClient after(to_string(server.address()), key);
  after.say_hello("admin");
  EXPECT_EQ(after.await(v1::ServerMessage::kError).error().code(), v1::ERROR_CODE_FULL);
}

}  // namespace
}  // namespace linefall::server
