// Which replays go when the store is full. Each replay here takes one page.

#include "server/store/sqlite/replay_storage.hpp"
#include "tests/server/store/records.hpp"

namespace linefall::server {
namespace {

class Eviction : public Records {
 protected:
  static constexpr int capacity = 32;

  void SetUp() override { open_with(capacity); }
  void open_with(std::int64_t pages) {
    open({.replay_limit_bytes = pages * database_page_bytes, .reserve_bytes = 0});
  }

  std::string id_of(const MatchRecord& record) { return save(record).match().id(); }
  bool has_replay(const std::string& id) { return replay(id).has_replay_part(); }

  static MatchRecord longer(MatchRecord record) {
    result_of(record).mutable_seats(0)->mutable_tally()->set_pieces(200);
    return record;
  }

  // Honest matches come before the flood and in the midst of it, and all must outlast it.
  void expect_to_outlast(const std::function<MatchRecord(int)>& flood) {
    std::vector<std::string> honest;
    for (int round = 0; round < 2; ++round) {
      for (const MatchRecord& record : {rated(ann, bob), match({guest, guest}), match({cat, guest}),
                                        solo(cat, Mode::sprint, 900)})
        honest.push_back(id_of(longer(record)));
      for (int count = 0; count < capacity + 8; ++count) save(flood(round * 100 + count));
    }
    for (const std::string& id : honest) EXPECT_TRUE(has_replay(id)) << id;
    const v1::MatchList all = list();
    EXPECT_TRUE(all.matches(0).has_replay());
    EXPECT_EQ(std::ranges::count(all.matches(), true, &v1::MatchSummary::has_replay), capacity);
  }
};

TEST_F(Eviction, AGuestsShortGamesDisplaceTheirOwn) {
  expect_to_outlast([&](int) { return unplayed(solo(guest, Mode::practice, 60), 1); });
}

TEST_F(Eviction, GamesUnderManyGuestNamesDisplaceTheirOwn) {
  expect_to_outlast(
      [&](int number) { return solo({"", key_number(number).name}, Mode::practice, 600); });
}

TEST_F(Eviction, RatedForfeitsOfFreshKeysDisplaceTheirOwn) {
  expect_to_outlast(
      [&](int number) { return unplayed(rated(key_number(number), key_number(1000 + number))); });
}

TEST_F(Eviction, BestsOfFreshKeysDisplaceTheirOwn) {
  expect_to_outlast([&](int number) { return solo(key_number(number), Mode::ultra, 600, 100); });
}

TEST_F(Eviction, LongRatedGamesOfAnOldKeyWithManyPartnersDisplaceTheirOwn) {
  save(match({key_number(999), guest}));
  now_ms += new_key_ms;
  expect_to_outlast([&](int number) { return longer(rated(key_number(number), key_number(999))); });
}

TEST_F(Eviction, LongGamesOfFreshKeysSpareThoseOfOlderKeys) {
  save(match({ann, bob}));
  now_ms += new_key_ms;
  const std::string honest = id_of(match({ann, bob}));
  for (int count = 0; count < 2 * capacity; ++count)
    save(longer(match({key_number(count), guest})));
  EXPECT_TRUE(has_replay(honest));
}

TEST_F(Eviction, RatedMatchesAndStandingBestsOutlastTheRest) {
  const std::string duel = id_of(rated(ann, bob));
  const std::string beaten = id_of(solo(ann, Mode::sprint, 900));
  const std::string best = id_of(solo(ann, Mode::sprint, 800));
  for (int count = 0; count < capacity; ++count) {
    now_ms += new_key_ms;
    save(match({key_number(count), guest}));
  }
  EXPECT_TRUE(has_replay(duel));
  EXPECT_TRUE(has_replay(best));
  EXPECT_FALSE(has_replay(beaten));
}

TEST_F(Eviction, APinnedReplayStaysEvenUnderALowerLimitUntilItIsUnpinned) {
  const std::string id = id_of(unplayed(match({ann, bob})));
  EXPECT_TRUE(pin(id).has_admin_report());
  EXPECT_TRUE(list().matches(0).pinned());
  for (int count = 0; count < capacity; ++count) save(rated(ann, bob));
  open_with(0);
  EXPECT_FALSE(save(rated(ann, bob)).match().has_replay());
  EXPECT_TRUE(has_replay(id));
  EXPECT_TRUE(pin(id, true).has_admin_report());
  save(rated(ann, bob));
  EXPECT_FALSE(has_replay(id));
}

TEST_F(Eviction, PinsTakeAtMostHalfAndNeedAReplay) {
  open_with(4);
  for (int count = 0; count < 5; ++count) save(match({ann, bob}));
  EXPECT_THAT(pin("m1").error().message(), testing::HasSubstr("made way"));
  EXPECT_EQ(pin("none").error().code(), v1::ERROR_CODE_NO_SUCH_RECORD);
  for (const std::string id : {"m2", "m3", "m3"}) EXPECT_TRUE(pin(id).has_admin_report());
  EXPECT_EQ(pin("m4").error().code(), v1::ERROR_CODE_FULL);
}

}  // namespace
}  // namespace linefall::server
