#include "server/compete/rating_rules.hpp"

#include <array>

namespace linefall::server {

bool has_stacked(const Play& play) {
  return play.lines > 0 || play.pieces >= min_pieces_per_round * play.rounds;
}

bool has_played(const Play& play) {
  const bool has_defended = play.moves >= min_moves_per_round * play.rounds &&
                            play.received >= min_received_per_round * play.rounds;
  return play.ticks >= min_played_ticks && (has_stacked(play) || has_defended);
}

std::optional<glicko2::Rating> rating_after_set(const glicko2::Rating& rating,
                                                const glicko2::Game& game,
                                                const Play& opponents_play) {
  const glicko2::Rating after = glicko2::after_games(rating, std::array{game});
  // Not only a win is a gain: so is a draw with a stronger player.
  if (!has_played(opponents_play) && after.value >= rating.value) return std::nullopt;
  return after;
}

bool has_history(int opponents, const RankThresholds& thresholds) {
  return opponents >= thresholds.history_opponents;
}

bool is_ranked(std::span<const Opponent> opponents, const RankThresholds& thresholds) {
  int sets = 0;
  int different = 0;
  for (const Opponent& opponent : opponents) {
    if (!has_history(opponent.opponents, thresholds)) continue;
    sets += opponent.sets;
    ++different;
  }
  return sets >= thresholds.sets && different >= thresholds.opponents;
}

}  // namespace linefall::server
