#include "common/replay/replay_file.hpp"

#include <gmock/gmock.h>
#include <zstd.h>

#include <functional>

#include "common/config/small_file.hpp"
#include "common/replay/rerun.hpp"
#include "common/replay/verify.hpp"
#include "common/rules/settings.hpp"
#include "tests/support/regex.hpp"
#include "tests/support/temp_folder.hpp"

namespace linefall {
namespace {

using testing::HasSubstr;
using Change = std::function<void(v1::Replay&)>;

std::string sample_file() {
  return read_small_file(LINEFALL_TEST_DATA "/replays/format-1-duel.lfr", max_replay_bytes, "it");
}

// What is said of a file, or nothing if it opens and verifies.
std::string fault_in(std::string_view file) {
  try {
    verify_replay(unpack_replay(file));
    return {};
  } catch (const ReplayError& error) {
    return error.what();
  }
}

std::string fault_after(const Change& change) {
  v1::Replay replay = unpack_replay(sample_file());
  change(replay);
  return fault_in(pack_replay(replay));
}

// `contents` must be repetitive.
std::string file_holding(const std::string& contents) {
  std::string frame(4096, '\0');
  frame.resize(ZSTD_compress(frame.data(), frame.size(), contents.data(), contents.size(), 1));
  return sample_file().substr(0, 9) + frame;
}

v1::Tape& first_tape(v1::Replay& replay) { return *replay.mutable_rounds(0)->mutable_tapes(0); }
v1::RoundEnded& last_result(v1::Replay& replay) {
  return *replay.mutable_rounds()->rbegin()->mutable_result();
}

TEST(ReplayFile, SaysThatItIsCutOffWhereverItIs) {
  const std::string file = sample_file();
  ASSERT_EQ(fault_in(file), "");
  EXPECT_EQ(fault_in(""), "it is empty");
  for (std::size_t size = 1; size < file.size(); ++size) {
    ASSERT_THAT(fault_in(file.substr(0, size)), HasSubstr("cut off")) << size;
  }
}

TEST(ReplayFile, NoDamagedByteGoesUnnoticedOrChangesTheMatch) {
  const std::string file = sample_file();
  const std::string contents = unpack_replay(file).SerializeAsString();
  for (std::size_t index = 0; index < file.size(); ++index) {
    std::string damaged = file;
    damaged[index] = static_cast<char>(damaged[index] ^ (1 << index % 8));
    try {
      ASSERT_EQ(unpack_replay(damaged).SerializeAsString(), contents) << index;
    } catch (const ReplayError& error) {
      ASSERT_THAT(error.what(), test::contains_regex("damaged|cut off|not a Linefall|newer|large"));
    }
  }
}

TEST(ReplayFile, NamesWhatElseItMightBe) {
  std::string newer = sample_file();
  newer[8] = static_cast<char>(replay_format_version + 1);
  EXPECT_THAT(fault_in(newer), HasSubstr("newer Linefall (format 2"));
  EXPECT_THAT(fault_in("<html>Not found</html>"), HasSubstr("not a Linefall replay"));
  EXPECT_THAT(fault_in(sample_file() + "\r\n"), HasSubstr("follows its end"));
  EXPECT_THAT(fault_after([](auto& replay) { replay.mutable_rules()->set_version(99); }),
              HasSubstr("newer Linefall"));
  EXPECT_THAT(
      fault_after([](auto& replay) { replay.mutable_rules()->add_settings()->set_name("x"); }),
      HasSubstr("newer Linefall"));
}

TEST(ReplayFile, ASmallFileThatUnpacksHugeIsRefused) {
  EXPECT_THAT(fault_in(file_holding(std::string(max_replay_bytes + 1, '\0'))),
              HasSubstr("too large once unpacked"));
}

TEST(ReplayFile, OneThatUnpacksToMillionsOfEmptyMessagesIsRefused) {
  v1::Replay one_round;
  one_round.add_rounds()->add_tapes();
  std::string contents = one_round.SerializeAsString();
  while (2 * contents.size() <= max_replay_bytes) contents += contents;
  EXPECT_THAT(fault_in(file_holding(contents)), HasSubstr("too large once read"));
}

// Arrivals of garbage take the most memory for their bytes, of all that a server records.
TEST(ReplayFile, TheLargestAndDensestThatAServerRecordsOpens) {
  v1::Replay filler;
  auto& tape = *filler.add_rounds()->add_tapes();
  for (int count = 0; count < 16'000; ++count) {
    auto& arrival = *tape.add_arrivals();
    arrival.set_before_tick(200);
    arrival.mutable_garbage()->set_rows(1);
    arrival.mutable_garbage()->set_ripe_tick(230);
  }
  const std::string round = filler.SerializeAsString();
  std::string contents = unpack_replay(sample_file()).SerializeAsString();
  while (contents.size() + round.size() <= max_replay_bytes) contents += round;
  EXPECT_THAT(fault_in(file_holding(contents)), testing::Not(HasSubstr("too large")));
}

TEST(ReplayFile, ItsMessagesStartWithThePath) {
  const test::TempFolder folder;
  folder.write("a.lfr", "junk");
  for (const char* name : {"a.lfr", "missing.lfr", "."}) {
    EXPECT_THAT(
        [&] { read_replay(folder.path() / name); },
        testing::ThrowsMessage<ReplayError>(testing::StartsWith((folder.path() / name).string())));
  }
}

TEST(Replay, DependsOnNoPreset) {
  EXPECT_EQ(fault_after([](auto& replay) { replay.mutable_rules()->set_preset("pit"); }), "");
  EXPECT_EQ(fault_after([](auto& replay) { replay.mutable_rules()->set_preset("gone"); }), "");
}

// A replay lacks the settings that were added after it was made, and takes them from `Rules{}`.
// So a new setting joins this list with the value that plays as before, and none here may change.
// To change `standard`, give it rules of its own in presets.cpp.
TEST(Replay, ASettingThatItLacksMeansTheSameForGood) {
  v1::Replay replay = unpack_replay(sample_file());
  replay.mutable_rules()->clear_settings();
  const Rules rules = rules_of(replay);
  std::string implied;
  for (const Setting& setting : all_settings()) {
    implied += std::string(setting.name) + "=" + setting.text_of(setting.get(rules)) + " ";
  }
  EXPECT_EQ(implied,
            "mode=versus flash_ticks=18 entry_ticks=0 kicks=srs+ spins=t hold=true previews=5 "
            "same_pieces=true gravity=1.2 lock_ticks=30 lock_resets=15 piece_ticks=1200 "
            "lock_out=true garbage_delay_ticks=30 garbage_cap=8 combo_table=classic surge=false "
            "perfect_clear_attack=10 perfect_clear_b2b=0 garbage_clear_bonus=false "
            "attack_multiplier=1 gravity_ramp=0.21 gravity_ramp_seconds=120 attack_ramp=0.008 "
            "attack_ramp_seconds=180 sudden_death_seconds=300 pieces=tetrominoes width=5 depth=5 "
            "height=12 ");
}

TEST(Replay, WhatIsOutOfRangeIsRefusedBeforeAnythingRuns) {
  const std::vector<Change> changes{
      [](auto& replay) { replay.clear_rounds(); },
      [](auto& replay) { replay.clear_players(); },
      [](auto& replay) { replay.mutable_players(0)->set_name("a\x1b[2J"); },
      [](auto& replay) { replay.mutable_rounds(0)->mutable_tapes()->RemoveLast(); },
      [](auto& replay) { replay.mutable_rounds(0)->clear_start(); },
      [](auto& replay) { first_tape(replay).add_dealt(200); },
      [](auto& replay) { first_tape(replay).add_action_gaps(1); },
      [](auto& replay) { first_tape(replay).set_action_gaps(0, UINT32_MAX); },
      [](auto& replay) { first_tape(replay).mutable_actions()->front() = 99; },
      [](auto& replay) { std::ranges::fill(*first_tape(replay).mutable_action_gaps(), 0); },
      [](auto& replay) { first_tape(replay).add_arrivals(); },
      [](auto& replay) { last_result(replay).add_match_winner_seats(2); },
      [](auto& replay) { last_result(replay).clear_seats(); },
  };
  for (std::size_t index = 0; index < changes.size(); ++index) {
    EXPECT_THAT(fault_after(changes[index]), HasSubstr("it is damaged")) << index;
  }
  EXPECT_THAT(fault_after([](auto& replay) { first_tape(replay).set_next_tick(UINT32_MAX); }),
              HasSubstr("too long"));
}

TEST(Replay, AForgedResultDoesNotVerify) {
  const auto swap_seats = [](auto& seats) { seats.Set(0, 1 - seats.Get(0)); };
  const std::vector<Change> forgeries{
      [](auto& replay) { first_tape(replay).mutable_dealt()->SwapElements(0, 1); },
      [](auto& replay) { last_result(replay).mutable_seats(0)->mutable_tally()->set_lines(999); },
      [](auto& replay) { last_result(replay).mutable_seats(0)->set_wins(9); },
      [&](auto& replay) { swap_seats(*last_result(replay).mutable_winner_seats()); },
      [&](auto& replay) { swap_seats(*last_result(replay).mutable_match_winner_seats()); },
      [&](auto& replay) {
        v1::RoundEnded& result = last_result(replay);
        for (auto& seat : *result.mutable_seats()) seat.set_place(3 - seat.place());
        swap_seats(*result.mutable_winner_seats());
      },
  };
  for (std::size_t index = 0; index < forgeries.size(); ++index) {
    EXPECT_THAT(fault_after(forgeries[index]), HasSubstr("the rules do not give")) << index;
  }
}

TEST(Rerun, ACopyGoesOnExactlyAsTheOriginalDid) {
  const v1::Replay replay = unpack_replay(sample_file());
  Rerun rerun(rules_of(replay), replay.rounds(0), 1);
  std::vector<Rerun> passed;
  for (Events events; !rerun.is_done(); rerun.step(events)) passed.push_back(rerun);
  ASSERT_GT(passed.size(), 100);
  for (std::size_t tick = 0; tick + 1 < passed.size(); ++tick) {
    Events events;
    passed[tick].step(events);
    ASSERT_EQ(passed[tick].board().state(), passed[tick + 1].board().state()) << tick;
  }
}

}  // namespace
}  // namespace linefall
