// A controller on one board, driven tick by tick as a client or as the server would drive it.
#pragma once

#include <cstdint>
#include <deque>
#include <utility>

#include "common/bot/bot_controller.hpp"
#include "tests/common/rules/bags.hpp"

namespace linefall {

struct Conditions {
  Rules rules{.gravity_ramp = 0, .attack_ramp = 0};
  BotSettings bot{.level = max_bot_level, .pps = 10 * one_whole};
  std::uint64_t seed = 1;
  bool on_server = false;     // Then each answer comes 3 to 6 ticks after its request.
  int garbage_percent = 0;    // Rows for each 100 pieces, in packets of 1 to 5.
  int lost_tick_percent = 0;  // How often a tick's actions never reach the board.
};

class BotGame {
 public:
  explicit BotGame(const Conditions& conditions)
      : conditions_(conditions),
        board_(conditions.rules),
        pilot_(thinking_briefly(conditions.bot), conditions.seed),
        bags_(conditions.seed),
        random_(~conditions.seed) {}

  const Board& board() const { return board_; }
  const Counters& counters() const { return board_.state().counters; }

  // Stops early at a top-out.
  BotGame& play_pieces(int pieces) {
    while (counters().pieces < pieces && !board_.is_over()) tick();
    return *this;
  }

  // Returns what the controller did.
  Actions tick() {
    bags_.top_up(board_);
    Events events;
    if (!conditions_.on_server) board_.begin_tick(events);
    const Actions actions = conditions_.on_server ? late_actions() : pilot_.play(board_);
    if (conditions_.on_server) board_.begin_tick(events);
    if (random_.roll(100) >= conditions_.lost_tick_percent) {
      for (const Action action : actions) board_.act(action, events);
    }
    board_.end_tick(events);
    if (has_event<Locked>(events) && random_.roll(300) < conditions_.garbage_percent) {
      const Tick ripe = board_.tick() + conditions_.rules.garbage_delay_ticks;
      board_.receive(
          {1 + random_.roll(5), random_.roll(conditions_.rules.well().layer_cells()), ripe});
    }
    return actions;
  }

 private:
  // The levels' own budgets would take minutes under the sanitizers.
  static BotSettings thinking_briefly(BotSettings bot) {
    if (bot.nodes == 0) bot.nodes = 1;
    return bot;
  }

  Actions late_actions() {
    while (!in_flight_.empty() && in_flight_.front().first <= board_.tick()) {
      pilot_.on_result(in_flight_.front().second);
      in_flight_.pop_front();
    }
    if (const auto search_request = pilot_.search_request(board_)) {
      in_flight_.emplace_back(board_.tick() + 3 + random_.roll(4), search_move(*search_request));
    }
    return pilot_.actions(board_);
  }

  Conditions conditions_;
  Board board_;
  BotController pilot_;
  Bags bags_;
  SplitMix64 random_;
  std::deque<std::pair<Tick, SearchResult>> in_flight_;
};

}  // namespace linefall
