// Results that cannot be written at once, because the disk is full or the database is locked.

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include "tests/server/store/full_disk.hpp"
#include "tests/server/store/records.hpp"
#include "tests/support/wait.hpp"

namespace linefall::server {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class LockedRecords : public Records {
 protected:
  void SetUp() override {
    open(options);
    other.emplace(records_file(data.path()).string(), SQLite::OPEN_READWRITE, 10'000);
    other->exec("BEGIN IMMEDIATE");
  }

  void unlock() { other.reset(); }

  StoreOptions options{.reserve_bytes = std::int64_t{256} * 1024,
                       .retry_interval = std::chrono::milliseconds{5},
                       .lock_wait = std::chrono::milliseconds{1}};
  std::optional<SQLite::Database> other;
};

#ifndef _WIN32  // It has no limit on the size of files.
TEST_F(Records, WaitOutAFullDiskWithinTheirLimits) {
  open({.max_unsaved_results = 2,
        .max_unsaved_bytes = 15'000,
        .retry_interval = std::chrono::milliseconds{5}});
  save(rated(ann, bob));
  std::vector<v1::Error> errors;
  std::vector<std::string> listed_meanwhile;
  {
    const FullDisk full;
    for (int count = 0; count < 3; ++count)
      errors.push_back(try_to_save(with_noise(rated(ann, bob), 10'000)).error());
    listed_meanwhile = ids_in(list());
  }
  EXPECT_THAT(listed_meanwhile, ElementsAre("m1"));
  EXPECT_EQ(errors[0].code(), v1::ERROR_CODE_RECORDS_UNAVAILABLE);
  EXPECT_THAT(errors[1].message(), HasSubstr("keep trying"));
  EXPECT_TRUE(has_logged("cannot write the records"));
  EXPECT_TRUE(has_logged("match m4 is lost"));

  ASSERT_TRUE(test::eventually([&] { return has_logged("match m3 saved"); }));
  EXPECT_THAT(ids_in(list()), ElementsAre("m3", "m2", "m1"));
  EXPECT_TRUE(replay("m2").has_replay_part());
  EXPECT_FALSE(replay("m3").has_replay_part());
  EXPECT_EQ(record_of(ann).rating().matches(), 3U);
}

TEST_F(Records, StartOnAFullDiskAndSaveWhatWaitsWhenTheyClose) {
  v1::ServerMessage reply;
  {
    const FullDisk full;
    open({.retry_interval = std::chrono::hours{1}});
    reply = try_to_save(match({ann, bob}));
  }
  EXPECT_TRUE(reply.has_error());
  open();
  EXPECT_THAT(ids_in(list()), ElementsAre("m1"));
}
#endif

TEST_F(LockedRecords, AreNamedAsLockedAndTheRoomIsToldWhenItsMatchIsSaved) {
  EXPECT_EQ(store->health().problem, "");
  std::vector<v1::ServerMessage> replies;
  std::promise<void> second_reply;
  store->save(rated(ann, bob), [&](const v1::ServerMessage& reply) {
    replies.push_back(reply);
    if (replies.size() == 2) second_reply.set_value();
  });
  store->wait_for_replies();
  EXPECT_EQ(store->health().unsaved_results, 1U);
  EXPECT_THAT(store->health().problem, HasSubstr("locked"));

  unlock();
  second_reply.get_future().wait();
  EXPECT_EQ(store->health().unsaved_results, 0U);
  EXPECT_EQ(store->health().problem, "");
  store.reset();
  ASSERT_EQ(replies.size(), 2U);
  EXPECT_THAT(replies[0].error().message(), HasSubstr("locked"));
  EXPECT_EQ(replies[1].match_saved().match().id(), "m1");
  EXPECT_FALSE(has_logged("full"));
  EXPECT_TRUE(Reserve(data.path()).results().empty());
}

TEST_F(LockedRecords, KeepTheirWaitingResultsWholeAndInOrderThroughTwoStops) {
  std::vector games{rated(ann, bob), solo(ann, Mode::sprint, 10), match({ann, bob})};
  games[1].is_public = false;
  games[1].has_custom_rules = true;
  games[2].embargo = std::chrono::seconds{30};
  for (const MatchRecord& game : games) EXPECT_TRUE(try_to_save(game).has_error());
  EXPECT_EQ(Reserve(data.path()).results().size(), 3U) << "a crash would lose them";
  const std::int64_t ended_at_ms = now_ms;
  now_ms += 5000;
  open(options);
  ASSERT_TRUE(test::eventually([&] { return store->health().unsaved_results == 3; }));
  store.reset();
  unlock();

  open(options);
  ASSERT_TRUE(test::eventually([&] { return list(ann).matches_size() == 3; }));
  EXPECT_THAT(ids_in(list(ann)), ElementsAre("m3", "m2", "m1"));
  EXPECT_THAT(ids_in(list()), ElementsAre("m1"));
  const v1::MatchSummary first = list().matches(0);
  EXPECT_EQ(first.ended_at_ms(), ended_at_ms);
  EXPECT_EQ(first.room(), "hall");
  EXPECT_TRUE(first.has_replay());
  EXPECT_EQ(record_of(ann).rating().matches(), 1U);
  EXPECT_EQ(record_of(ann).bests_size(), 0);
  EXPECT_FALSE(has_logged("lost"));
}

TEST_F(Records, ReserveTakesNoMoreDiskToHoldResults) {
  const auto sizes = [&] {
    return std::pair{data.read("unsaved.sqlite").size(),
                     data.read("unsaved.sqlite-journal").size()};
  };
  Reserve(data.path()).grow(std::int64_t{512} * 1024);
  const auto before = sizes();
  Reserve reserve(data.path());
  reserve.add(with_noise(match({ann, bob}), 200'000));
  for (int count = 0; count < 50; ++count) reserve.add(with_noise(match({ann, bob}), 3000));
  reserve.remove("m1");
  EXPECT_EQ(reserve.results().size(), 50U);
  EXPECT_EQ(sizes(), before);
}

TEST_F(Records, AreSavedBesideADamagedReserveWhichIsLeftAlone) {
  data.write("unsaved.sqlite", "some notes");
  open();
  save(match({ann, bob}));
  EXPECT_TRUE(has_logged("unsaved.sqlite: cannot read"));
  EXPECT_EQ(data.read("unsaved.sqlite"), "some notes");
}

// The sample is never made again: it stands for the files of hosts who update.
TEST_F(Records, TakeInAReserveOfVersion1) {
  std::filesystem::copy(LINEFALL_TEST_DATA "/records/unsaved-1.sqlite", reserve_file(data.path()));
  open();
  ASSERT_TRUE(test::eventually([&] { return list().matches_size() == 1; }));
  EXPECT_TRUE(list().matches(0).has_replay());
  EXPECT_EQ(leaderboard("sprint").entries(0).name(), "ann");
}

TEST_F(Records, CallADiskFullOnlyIfItIs) {
  const auto cause_of = [&](int code) {
    return passing_cause(SQLite::Exception("it failed", code), data.path());
  };
  EXPECT_EQ(cause_of(SQLITE_FULL).value().text, "the disk is full");
  EXPECT_EQ(cause_of(SQLITE_IOERR).value().text, "it failed");
  EXPECT_EQ(cause_of(SQLITE_CONSTRAINT), std::nullopt);
}

}  // namespace
}  // namespace linefall::server
