// A bot that plays one board: it sees what a player sees, and returns actions.
//
// Searching is separate from moving the piece, so that a server can search on a worker: take the
// `search_request`, run `search_move` anywhere, and pass its result to `on_result`.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/bot/levels.hpp"
#include "common/bot/move_search.hpp"
#include "common/bot/split_mix.hpp"
#include "common/bot/tempo.hpp"
#include "common/rules/board.hpp"

namespace linefall {

inline constexpr Thousandths min_bot_pps = 100;
inline constexpr Thousandths max_bot_pps = 30 * one_whole;

struct BotSettings {
  int level = default_bot_level;
  Thousandths pps = 0;  // Pieces a second, or 0 for the level's own pace.
  int nodes = 0;        // Placements to judge for each piece, or 0 for the level's own budget.
};

class BotController {
 public:
  BotController(BotSettings settings, std::uint64_t seed);

  // Something only when a piece is falling that the bot has neither a plan for nor asked about.
  std::optional<SearchRequest> search_request(const Board& board);
  // A result that is out of date is ignored.
  void on_result(SearchResult result);
  // What to do on the board's present tick. Call it once a tick, and run all that it returns.
  Actions actions(const Board& board);

  // All three at once, for a caller that can search in place.
  Actions play(const Board& board);

 private:
  void notice_lock(const Board& board);
  bool leads_to_landing(Board board) const;
  bool reroute(const Board& board);
  Tick tick_of_next_action() const;

  int level_;
  int nodes_;
  std::uint64_t style_seed_;
  SplitMix64 random_;
  Tempo tempo_;
  int pieces_seen_ = -1;
  int serial_ = 0;
  bool is_waiting_ = false;  // For the result to request `serial_`.
  SearchResult plan_;        // Its actions are those still to run.
  bool plan_holds_ = false;  // Its landing is for the piece that a hold brings.
  Tick last_activity_ = 0;   // When the controller last asked or acted.
};

}  // namespace linefall
