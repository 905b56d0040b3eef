// Glicko-2 ratings, as in Mark Glickman's "Example of the Glicko-2 system".
#pragma once

#include <span>

namespace linefall::server::glicko2 {

inline constexpr double max_deviation = 350;
// Not in the paper: without it, losing and winning in runs on purpose would make a rating leap.
inline constexpr double max_volatility = 0.1;

// The defaults are a newcomer's.
struct Rating {
  double value = 1500;
  double deviation = max_deviation;
  double volatility = 0.06;
};

struct Game {
  Rating opponent;
  double score = 0;  // 1 for a win, 0.5 for a draw, 0 for a loss.
};

// After one rating period with at least one game.
Rating after_games(const Rating& rating, std::span<const Game> games);

// After some periods without a game, which only make it less certain.
Rating after_rest(Rating rating, double periods);

}  // namespace linefall::server::glicko2
