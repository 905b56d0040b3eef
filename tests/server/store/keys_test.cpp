// Linked keys in the records.

#include <SQLiteCpp/SQLiteCpp.h>

#include "tests/server/store/full_disk.hpp"
#include "tests/server/store/records.hpp"
#include "tests/support/wait.hpp"

namespace linefall::server {
namespace {

class StoredKeys : public Records {
 protected:
  std::optional<std::string> identity_of(const std::string& key) {
    std::promise<std::optional<KeyOwner>> found;
    store->find_owner(key, [&](const auto& owner) { found.set_value(owner); });
    const std::optional<KeyOwner> owner = found.get_future().get();
    return owner ? std::optional(owner->identity) : std::nullopt;
  }

  v1::ServerMessage manage(KeyRequest::Kind kind, const std::string& asker,
                           const std::string& other, bool leaves_records = false) {
    const KeyRequest request{kind,
                             {asker, identity_of(asker).value_or(""), "Zoë'); --"},
                             {other, identity_of(other).value_or(""), "first"},
                             leaves_records};
    return reply_to([&](const auto& reply) { store->manage_keys(request, reply); });
  }

  void link_bob_and_revoke_ann() {
    open();
    manage(KeyRequest::Kind::link, bob.identity, ann.identity);
    manage(KeyRequest::Kind::revoke, bob.identity, ann.identity);
    store.reset();
  }

  void expect_only_bob_to_be_ann() {
    EXPECT_EQ(identity_of(bob.identity), ann.identity);
    EXPECT_THAT(identity_of(ann.identity), testing::Optional(testing::Ne(ann.identity)));
    EXPECT_EQ(identity_of(cat.identity), cat.identity);
  }
};

TEST_F(StoredKeys, OutlastARestartWithTheirLabelsAndDates) {
  open();
  save(rated(ann, cat));
  manage(KeyRequest::Kind::link, bob.identity, ann.identity);
  open();
  const v1::KeyList keys = manage(KeyRequest::Kind::list, bob.identity, "").key_list();
  EXPECT_EQ(keys.identity(), ann.identity);
  EXPECT_EQ(keys.name(), "ann");
  ASSERT_EQ(keys.keys_size(), 2);
  EXPECT_EQ(keys.keys(0).linked_at_ms(), 0);
  EXPECT_EQ(keys.keys(1).linked_at_ms(), now_ms);
  EXPECT_EQ(keys.keys(1).label(), "Zoë'); --");
  manage(KeyRequest::Kind::revoke, ann.identity, bob.identity);
  open();
  EXPECT_EQ(identity_of(bob.identity), bob.identity);
}

TEST_F(StoredKeys, CanBeLinkedInTheRecordsOfSchema1AndNoRecordChanges) {
  std::filesystem::copy(LINEFALL_TEST_DATA "/records/schema-1.sqlite", records_file(data.path()));
  open();
  const v1::Leaderboard before = leaderboard("rating");
  const std::string first = before.entries(0).identity();
  const std::string second = before.entries(1).identity();
  EXPECT_EQ(identity_of(first), first);
  EXPECT_EQ(manage(KeyRequest::Kind::link, second, first).error().code(),
            v1::ERROR_CODE_HAS_RECORDS);
  EXPECT_EQ(manage(KeyRequest::Kind::link, second, first, true).key_list().name(), "ann");
  EXPECT_EQ(identity_of(second), first);
  EXPECT_EQ(leaderboard("rating").SerializeAsString(), before.SerializeAsString());
}

#ifndef _WIN32  // It has no limit on the size of files.
TEST_F(StoredKeys, AreKnownOnAFullDiskWhereAChangeFailsAndSaysSo) {
  link_bob_and_revoke_ann();
  open();
  v1::ServerMessage answer;
  {
    const FullDisk full;
    answer = manage(KeyRequest::Kind::link, cat.identity, bob.identity);
  }
  EXPECT_EQ(answer.error().code(), v1::ERROR_CODE_RECORDS_UNAVAILABLE);
  expect_only_bob_to_be_ann();
}

TEST_F(StoredKeys, AreKnownAfterAStartOnAFullDisk) {
  link_bob_and_revoke_ann();
  std::optional<std::string> meanwhile;
  {
    const FullDisk full;
    open({.reserve_bytes = 0, .retry_interval = std::chrono::hours{1}});
    meanwhile = identity_of(bob.identity);
  }
  EXPECT_TRUE(has_logged("cannot open the records yet"));
  EXPECT_EQ(meanwhile, ann.identity);
  expect_only_bob_to_be_ann();
}
#endif

TEST_F(StoredKeys, AreNotGuessedWhileTheRecordsCannotBeRead) {
  link_bob_and_revoke_ann();
  {
    SQLite::Database other(records_file(data.path()).string(), SQLite::OPEN_READWRITE);
    other.exec("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE");
    open({.reserve_bytes = 0,
          .retry_interval = std::chrono::milliseconds{5},
          .lock_wait = std::chrono::milliseconds{1}});
    EXPECT_EQ(identity_of(ann.identity), std::nullopt);
  }
  ASSERT_TRUE(test::eventually([&] { return identity_of(ann.identity).has_value(); }));
  expect_only_bob_to_be_ann();
}

TEST_F(StoredKeys, RevokedOnAnotherServerOfTheFolderAreSoonKnown) {
  open({.reserve_bytes = 0, .retry_interval = std::chrono::milliseconds{5}});
  manage(KeyRequest::Kind::link, bob.identity, ann.identity);
  Store second(data.path(), {.reserve_bytes = 0}, log);
  const KeyRequest revoke{KeyRequest::Kind::revoke, {ann.identity, ann.identity}, {bob.identity}};
  EXPECT_TRUE(
      reply_to([&](const auto& reply) { second.manage_keys(revoke, reply); }).has_key_list());
  EXPECT_TRUE(test::eventually([&] { return identity_of(bob.identity) == bob.identity; }));
}

TEST_F(StoredKeys, OfSchema3StillOpen) {
  std::filesystem::copy(LINEFALL_TEST_DATA "/records/schema-3.sqlite", records_file(data.path()));
  open();
  const std::string player = list().matches(0).players(0).identity();
  EXPECT_NE(identity_of(player), player) << "the first key was revoked";
  const std::string phone = "385ac3d390f64e1a9d9fa68f6c61e325f7d219777af9116c343e6b794c7d7f96";
  const v1::KeyList keys = manage(KeyRequest::Kind::list, phone, "").key_list();
  EXPECT_EQ(keys.identity(), player);
  EXPECT_EQ(keys.name(), "ann");
  ASSERT_EQ(keys.keys_size(), 2);
  EXPECT_EQ(keys.keys(1).label(), "Zoë's phone");
}

}  // namespace
}  // namespace linefall::server
