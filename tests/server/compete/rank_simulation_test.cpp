// Simulates an honest club and several farmers under the rating rules. It prints the figures in
// docs/performance.md, by which the thresholds were chosen.

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <random>
#include <vector>

#include "server/compete/rating_rules.hpp"

namespace linefall::server {
namespace {

constexpr Play real_play{.ticks = 3600, .pieces = 90, .lines = 30};
constexpr int farmer_key = 0;

class SimulatedServer {
 public:
  explicit SimulatedServer(const RankThresholds& thresholds) : thresholds_(thresholds) {}

  void play(int winner, int loser, const Play& losers_play = real_play) {
    const glicko2::Rating winners = ratings_[winner];
    const glicko2::Rating losers = ratings_[loser];
    ratings_[winner] = rating_after_set(winners, {losers, 1}, losers_play).value_or(winners);
    ratings_[loser] = rating_after_set(losers, {winners, 0}, real_play).value_or(losers);
    ++all_sets_;
    if (has_played(losers_play)) sets_[winner][loser] = ++sets_[loser][winner];
  }

  bool has_rank(int player) {
    std::vector<Opponent> opponents;
    for (const auto& [opponent, count] : sets_[player])
      opponents.push_back({count, opponents_of(opponent)});
    return is_ranked(opponents, thresholds_);
  }

  int opponents_of(int player) { return static_cast<int>(sets_[player].size()); }
  const glicko2::Rating& rating(int player) { return ratings_[player]; }
  int all_sets() const { return all_sets_; }

 private:
  RankThresholds thresholds_;
  std::map<int, glicko2::Rating> ratings_;
  std::map<int, std::map<int, int>> sets_;
  int all_sets_ = 0;
};

struct ClubFigures {
  int median_sets = 0;  // Of a member's own, until they are ranked.
  int most_sets = 0;
  int most_evenings = 0;    // Until all twelve are.
  double median_error = 0;  // Of a rating against the true skill, as it gets its rank.
};

// Twelve who start from nothing, with skills of 1170 to 1830. Each comes on three evenings of four,
// for five sets against random partners. In one set of ten the loser does not really play.
class Club {
 public:
  static constexpr int members = 12;

  Club(const RankThresholds& thresholds, unsigned seed) : server_(thresholds), random_(seed) {}

  bool is_all_ranked() const { return sets_until_rank.size() == members; }

  void meet() {
    std::vector<int> present;
    for (int member = 0; member < members; ++member) {
      if (random_() % 4 != 0) present.push_back(member);
    }
    for (int round = 0; round < 5; ++round) {
      // Not std::shuffle, which differs between standard libraries.
      for (std::size_t left = present.size(); left > 1; --left)
        std::swap(present[left - 1], present[random_() % left]);
      for (std::size_t pair = 0; pair + 1 < present.size(); pair += 2)
        play(present[pair], present[pair + 1]);
      note_ranks();
    }
  }

  std::map<int, int> sets_until_rank;
  std::vector<double> errors;

 private:
  static double skill_of(int member) { return 1170 + 60 * member; }

  void play(int first, int second) {
    const double chance = 1 / (1 + std::pow(10, (skill_of(second) - skill_of(first)) / 400));
    if (static_cast<double>(random_() % 1000) >= 1000 * chance) std::swap(first, second);
    server_.play(first, second, random_() % 10 == 0 ? Play{} : real_play);
    ++sets_[first];
    ++sets_[second];
  }

  void note_ranks() {
    for (int member = 0; member < members; ++member) {
      if (sets_until_rank.contains(member) || !server_.has_rank(member)) continue;
      sets_until_rank[member] = sets_[member];
      errors.push_back(std::abs(server_.rating(member).value - skill_of(member)));
    }
  }

  SimulatedServer server_;
  std::mt19937 random_;
  std::map<int, int> sets_;
};

// Over the seeds 1 to 100.
ClubFigures simulate_clubs(const RankThresholds& thresholds) {
  ClubFigures figures;
  std::vector<int> sets;
  std::vector<double> errors;
  for (unsigned seed = 1; seed <= 100; ++seed) {
    Club club(thresholds, seed);
    int evenings = 0;
    for (; evenings < 100 && !club.is_all_ranked(); ++evenings) club.meet();
    figures.most_evenings = std::max(figures.most_evenings, evenings);
    for (const auto& [member, count] : club.sets_until_rank) sets.push_back(count);
    errors.insert(errors.end(), club.errors.begin(), club.errors.end());
  }
  std::ranges::sort(sets);
  std::ranges::sort(errors);
  figures.median_sets = sets.at(sets.size() / 2);
  figures.most_sets = sets.back();
  figures.median_error = errors.at(errors.size() / 2);
  return figures;
}

// The farmer's other keys first play each other until each has a history, and then lose in turn.
SimulatedServer ranked_ring(const RankThresholds& thresholds) {
  SimulatedServer server(thresholds);
  const int others = thresholds.history_opponents - 1;
  const int keys = std::max(thresholds.opponents, others + 1);
  for (int first = 1; first <= keys; ++first) {
    for (int second = first + 1; second <= keys; ++second) {
      if (server.opponents_of(first) < others) server.play(first, second);
    }
  }
  for (int set = 0; set < 1000 && !server.has_rank(farmer_key); ++set)
    server.play(farmer_key, 1 + set % keys);
  return server;
}

TEST(RankSimulation, ComparesThresholds) {
  int former_ring_sets = 0;
  for (const RankThresholds& thresholds :
       {RankThresholds{3, 5, 3}, RankThresholds{4, 8, 4}, RankThresholds{},
        RankThresholds{6, 15, 6}, RankThresholds{8, 20, 8}}) {
    const ClubFigures club = simulate_clubs(thresholds);
    SimulatedServer ring = ranked_ring(thresholds);
    fmt::print(
        "{} / {} / {}: club {} sets (at most {}), {} evenings, error {:.0f}; ring {} sets, rating "
        "{:.0f}\n",
        thresholds.history_opponents, thresholds.sets, thresholds.opponents, club.median_sets,
        club.most_sets, club.most_evenings, club.median_error, ring.all_sets(),
        ring.rating(farmer_key).value);
    EXPECT_TRUE(ring.has_rank(farmer_key));
    EXPECT_GT(ring.all_sets(), former_ring_sets);
    former_ring_sets = ring.all_sets();
  }
}

TEST(RankSimulation, AClubOfTwelveIsRankedInAFewEvenings) {
  const ClubFigures club = simulate_clubs({});
  EXPECT_LE(club.median_sets, 12);
  EXPECT_LE(club.most_sets, 20);
  EXPECT_LE(club.most_evenings, 10);
}

TEST(RankSimulation, AFarmerWhoseKeysDoNotPlayGainsNothing) {
  SimulatedServer server({});
  for (int key = 1; key <= 1000; ++key) server.play(farmer_key, key, {});
  EXPECT_EQ(server.rating(farmer_key).value, 1500);
  EXPECT_FALSE(server.has_rank(farmer_key));
}

TEST(RankSimulation, AFarmerWhoseKeysLackAHistoryIsNeverRanked) {
  // So many keys in turn, which also play each other in groups of that size.
  for (const auto& [keys, group] : {std::pair{1000, 1}, {10, 1}, {4, 4}, {100, 4}}) {
    SimulatedServer server({});
    for (int set = 0; set < 1000; ++set) {
      const int key = set % keys;
      for (int partner = key - key % group; partner < key; ++partner)
        server.play(1 + key, 1 + partner);
      server.play(farmer_key, 1 + key);
    }
    fmt::print("{} keys in groups of {}: rating {:.0f}\n", keys, group,
               server.rating(farmer_key).value);
    EXPECT_FALSE(server.has_rank(farmer_key));
  }
}

}  // namespace
}  // namespace linefall::server
