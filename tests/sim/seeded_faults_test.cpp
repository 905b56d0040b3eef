// The fault tester: injected faults for each seed, and then a check of the invariants.
// docs/contributing.md describes it.
#include <gmock/gmock.h>

#include <chrono>
#include <cstdlib>
#include <iostream>

#include "tests/sim/invariants.hpp"

namespace linefall::sim {
namespace {

int failures_so_far() {
  return testing::UnitTest::GetInstance()->current_test_info()->result()->total_part_count();
}

void run_with_faults(std::uint64_t seed, Occurrences& occurrences) {
  World world(seed);
  FaultInjector faults(world, static_cast<int>(seed % FaultInjector::formats), occurrences);
  faults.inject_faults();
  faults.stop_faults();
  expect_views_agree(world, faults);
  faults.play_clean_match();
  expect_last_match_was_clean(faults);
  expect_one_result_each(world, faults);
  for (const server::MatchRecord& record : world.record_store().records) {
    occurrences["garbage row"] += expect_garbage_accounted_for(record.replay);
    ++occurrences["match"];
  }
}

bool passes_with_seed(std::uint64_t seed, Occurrences& occurrences) {
  const int before = failures_so_far();
  try {
    run_with_faults(seed, occurrences);
  } catch (const std::exception& error) {
    ADD_FAILURE() << error.what();
  }
  if (failures_so_far() == before) return true;
  ADD_FAILURE() << "seed " << seed << " failed. To repeat it: LINEFALL_FAULT_SEED=" << seed
                << " fault_test --gtest_filter='Soak.*'";
  return false;
}

std::uint64_t number_from_environment(const char* name) {
  const char* const text = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): one thread.
  return text == nullptr ? 0 : std::stoull(text);
}

class SeededMatchesUnderFaults : public testing::TestWithParam<int> {};

TEST_P(SeededMatchesUnderFaults, EndAlikeForEveryone) {
  constexpr int seeds_per_block = 40;
  Occurrences occurrences;
  for (int index = 0; index < seeds_per_block; ++index) {
    if (!passes_with_seed(GetParam() * seeds_per_block + index, occurrences)) return;
  }
  for (const char* kind : {"delay",           "jitter",
                           "stall",           "split write",
                           "merged read",     "slow reader",
                           "clock drift",     "client hang",
                           "client sleep",    "reset",
                           "silent drop",     "return in time",
                           "return too late", "return to a new room",
                           "late join",       "leave",
                           "server pause",    "restart",
                           "correction",      "garbage row"}) {
    EXPECT_GT(occurrences[kind], 0) << kind;
  }
  for (const std::string format : {"duel set", "free-for-all", "teams", "royale", "solo"}) {
    EXPECT_GT(occurrences[format + ", flat"], 0) << format;
    EXPECT_GT(occurrences[format + " in a pit"], 0) << format;
  }
}

INSTANTIATE_TEST_SUITE_P(Blocks, SeededMatchesUnderFaults, testing::Range(0, 5));

// Without its two variables it runs seed 0.
TEST(Soak, RunsFromAGivenSeedForAGivenTime) {
  using Clock = std::chrono::steady_clock;
  const std::uint64_t first = number_from_environment("LINEFALL_FAULT_SEED");
  const auto end =
      Clock::now() + std::chrono::seconds{number_from_environment("LINEFALL_FAULT_SECONDS")};
  Occurrences occurrences;
  std::vector<std::uint64_t> failed;
  std::uint64_t seed = first;
  do {
    std::cout << "seed " << seed << '\n' << std::flush;  // For the sake of a crash.
    if (!passes_with_seed(seed, occurrences)) failed.push_back(seed);
    ++seed;
  } while (Clock::now() < end);
  for (const auto& [kind, times] : occurrences) std::cout << kind << ": " << times << '\n';
  std::cout << "ran " << seed - first << " seeds, " << first << " to " << seed - 1
            << "; failed: " << testing::PrintToString(failed) << '\n';
}

}  // namespace
}  // namespace linefall::sim
