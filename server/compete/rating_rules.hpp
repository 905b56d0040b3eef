// The rules of ratings, as pure functions: what a set is worth, and when a player has a rank.
// docs/performance.md gives the simulation behind the thresholds.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "common/rules/tick.hpp"
#include "server/compete/glicko2.hpp"

namespace linefall::server {

inline constexpr Tick min_played_ticks = 10 * ticks_per_second;
// More than fit in a well if they are dropped where they appear.
inline constexpr int min_pieces_per_round = 30;
// For a beginner who is beaten before clearing a line.
inline constexpr int min_moves_per_round = 8;
inline constexpr int min_received_per_round = 4;

// What one player did in all the rounds of a set.
struct Play {
  std::int64_t rounds = 1;
  std::int64_t ticks = 0;
  std::int64_t pieces = 0;
  std::int64_t lines = 0;
  std::int64_t received = 0;  // Rows of garbage.
  std::int64_t moves = 0;     // Shifts and turns.
};

// False for idling and for dropping pieces straight down, however long that takes.
bool has_stacked(const Play& play);
// For long enough, the player has stacked, or has moved pieces while under attack.
bool has_played(const Play& play);

// `game.score` is the player's. Nothing if the set leaves the player's rating alone.
std::optional<glicko2::Rating> rating_after_set(const glicko2::Rating& rating,
                                                const glicko2::Game& game,
                                                const Play& opponents_play);

// Here a set counts only if both of its players played.
struct RankThresholds {
  int history_opponents = 5;  // A player has a history after sets against this many keys.
  int sets = 10;              // A rank takes this many sets against players with a history,
  int opponents = 5;          // who must be this many different ones.
};

// One of a player's opponents.
struct Opponent {
  int sets = 0;       // Between the two.
  int opponents = 0;  // The opponent's own, the player included.
};

bool has_history(int opponents, const RankThresholds& thresholds = {});
bool is_ranked(std::span<const Opponent> opponents, const RankThresholds& thresholds = {});

}  // namespace linefall::server
