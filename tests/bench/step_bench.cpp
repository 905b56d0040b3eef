// Times the board's step over recorded play, and counts what it allocates.

#include <benchmark/benchmark.h>

#include "tests/bench/recorded_play.hpp"
#include "tests/support/allocations.hpp"

namespace linefall {
namespace {

// Says what kind of play was timed.
void describe_play(benchmark::State& state) {
  double ticks = 0;
  double actions = 0;
  double holds = 0;
  double pieces = 0;
  double lines = 0;
  double risen = 0;
  for (const RecordedGame& game : recorded_games()) {
    for (const TickInput& input : game.ticks) {
      actions += input.actions.size();
      holds += static_cast<double>(std::ranges::count(input.actions, Action::hold));
    }
    ticks += game.end.tick();
    pieces += game.end.state().counters.pieces;
    lines += game.end.state().counters.lines;
    risen += game.end.state().counters.received;
  }
  state.counters["ticks/piece"] = ticks / pieces;
  state.counters["actions/piece"] = actions / pieces;
  state.counters["holds/piece"] = holds / pieces;
  state.counters["lines/piece"] = lines / pieces;
  state.counters["risen/piece"] = risen / pieces;
}

// An item is a tick.
void board_step(benchmark::State& state) {
  const std::vector<RecordedGame>& games = recorded_games();
  std::int64_t ticks = 0;
  std::int64_t allocations = 0;
  while (state.KeepRunning()) {
    const std::int64_t allocated_before = test::allocations_so_far();
    for (const RecordedGame& game : games) {
      Board board(game.end.rules());
      Events events;
      for (const TickInput& input : game.ticks) input.run(board, events);
      if (board.state() != game.end.state()) state.SkipWithError("a game ended differently");
      ticks += board.tick();
    }
    allocations += test::allocations_so_far() - allocated_before;
  }
  state.SetItemsProcessed(ticks);
  state.counters["allocations"] = static_cast<double>(allocations);
  describe_play(state);
}

BENCHMARK(board_step)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace linefall
