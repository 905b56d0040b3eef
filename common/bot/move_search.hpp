// A bot's search request for one piece, and its result.
#pragma once

#include <cstdint>
#include <vector>

#include "common/bot/levels.hpp"
#include "common/bot/weights.hpp"
#include "common/rules/board.hpp"

namespace linefall {

struct SearchRequest {
  int serial = 0;
  Board board;
  int level = default_bot_level;
  // How many placements it may judge. Those of the falling piece are judged whatever this says.
  int nodes = 0;
  std::uint64_t style_seed =
      0;                   // Picks the bot's habits, so it stays the same from piece to piece.
  std::uint64_t seed = 0;  // Picks this piece's mistakes.
};

struct SearchResult {
  int serial = 0;  // That of its request.
  std::vector<Action> actions;
  Cells landing;  // Where they lock the piece. Empty if they only hold it.
  Spin spin = Spin::none;
};

// The same request always gets the same result.
SearchResult search_move(const SearchRequest& request);
// As `search_move`, but with these weights for the flat game in place of the level's own.
SearchResult search_with(const Weights& weights, const SearchRequest& request);

}  // namespace linefall
