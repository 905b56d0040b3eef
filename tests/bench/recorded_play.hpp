// Games that a bot played under fire, written down tick by tick so that a benchmark can run them.
#pragma once

#include <optional>
#include <vector>

#include "common/bot/bot_controller.hpp"
#include "tests/common/rules/bags.hpp"

namespace linefall {

// All that reaches a board for one tick.
struct TickInput {
  PieceQueue dealt;
  std::optional<Garbage> garbage;
  Actions actions;

  void run(Board& board, Events& events) const {
    for (const Shape shape : dealt) board.deal(shape);
    if (garbage) board.receive(*garbage);
    board.step(actions, events);
  }
};

struct RecordedGame {
  std::vector<TickInput> ticks;
  Board end{Rules{}};
};

// The standard rules at 24 ticks a piece, under about a row of garbage a second. It ends at a
// top-out, or after two minutes.
inline RecordedGame recorded_game(std::uint64_t seed) {
  RecordedGame game;
  Board& board = game.end;
  BotController controller({.level = max_bot_level, .pps = 2500, .nodes = 200}, seed);
  Bags bags(seed);
  SplitMix64 random(~seed);
  for (Events events; board.tick() < 120 * ticks_per_second && !board.is_over();) {
    TickInput& input = game.ticks.emplace_back();
    const PieceQueue& queue = board.state().queue;
    const int waiting = queue.size();
    bags.top_up(board);
    for (int index = waiting; index < queue.size(); ++index) input.dealt.push_back(queue[index]);
    if (random.roll(3 * ticks_per_second) == 0) {
      input.garbage = {1 + random.roll(5), random.roll(board.rules().well().width),
                       board.tick() + board.rules().garbage_delay_ticks};
      board.receive(*input.garbage);
    }
    input.actions = controller.play(board);
    board.step(input.actions, events);
  }
  return game;
}

// Many, so that the processor cannot learn their branches by heart.
inline const std::vector<RecordedGame>& recorded_games() {
  static const std::vector<RecordedGame> games = [] {
    std::vector<RecordedGame> played;
    for (int seed = 1; seed <= 30; ++seed) played.push_back(recorded_game(seed));
    return played;
  }();
  return games;
}

}  // namespace linefall
