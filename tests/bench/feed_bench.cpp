// Times what a watcher costs over recorded play: diffs, keyframes and sketches, and their encoding.

#include <benchmark/benchmark.h>

#include "common/wire/cells_wire.hpp"
#include "common/wire/framing.hpp"
#include "common/wire/view_wire.hpp"
#include "tests/bench/recorded_play.hpp"

namespace linefall {
namespace {

constexpr Well standard_well = Rules{}.well();

// What a watcher is told of the first game.
struct Broadcast {
  Broadcast() {
    Board board(Rules{});
    Events events;
    for (const TickInput& input : recorded_games().front().ticks) {
      const BoardView before = view_of(board);
      input.run(board, events);
      if (BoardDiff diff = diff_of(before, board, events); !diff.empty()) diffs.push_back(diff);
      if (has_event<Locked>(events)) views.push_back(view_of(board));
    }
  }

  std::vector<BoardDiff> diffs;
  std::vector<BoardView> views;  // After each lock.
};

// An iteration is a tick as the server runs it: a step, a diff, and the view kept up with it.
void step_and_diff(benchmark::State& state) {
  const RecordedGame& game = recorded_games().front();
  while (state.KeepRunningBatch(std::ssize(game.ticks))) {
    Board board(game.end.rules());
    BoardView view = view_of(board);
    Events events;
    for (const TickInput& input : game.ticks) {
      input.run(board, events);
      if (const BoardDiff diff = diff_of(view, board, events); !diff.empty())
        apply_diff(diff, view);
    }
    if (view != view_of(board)) state.SkipWithError("the diffs do not add up to the board");
  }
}

// From here on, an iteration is one diff, keyframe or sketch.
void diff_apply(benchmark::State& state) {
  const Broadcast broadcast;
  while (state.KeepRunningBatch(std::ssize(broadcast.diffs))) {
    BoardView view = view_of(Board(Rules{}));
    for (const BoardDiff& diff : broadcast.diffs) apply_diff(diff, view);
    benchmark::DoNotOptimize(view);
  }
}

template <typename Message, typename Value, typename Write>
void time_encoding(benchmark::State& state, const std::vector<Value>& values, Write write) {
  std::size_t bytes = 0;
  while (state.KeepRunningBatch(std::ssize(values))) {
    for (const Value& value : values) {
      Message message;
      write(value, message);
      bytes += frame_of(message).bytes->size();
    }
  }
  state.counters["bytes"] = {static_cast<double>(bytes), benchmark::Counter::kAvgIterations};
}

void diff_encode(benchmark::State& state) {
  time_encoding<v1::Diff>(state, Broadcast().diffs, [](const BoardDiff& diff, v1::Diff& out) {
    to_wire(diff, standard_well, out);
  });
}

void keyframe_encode(benchmark::State& state) {
  time_encoding<v1::Keyframe>(state, Broadcast().views,
                              [](const BoardView& view, v1::Keyframe& out) { to_wire(view, out); });
}

void sketch_encode(benchmark::State& state) {
  time_encoding<v1::Sketch>(state, Broadcast().views, [](const BoardView& view, v1::Sketch& out) {
    to_wire(view.stack, out);
  });
}

void diff_decode(benchmark::State& state) {
  const Broadcast broadcast;
  std::vector<std::string> payloads;
  for (const BoardDiff& diff : broadcast.diffs) {
    v1::Diff message;
    to_wire(diff, standard_well, message);
    payloads.push_back(message.SerializeAsString());
  }
  while (state.KeepRunningBatch(std::ssize(payloads))) {
    for (const std::string& payload : payloads) {
      v1::Diff message;
      parse_payload(payload, message);
      benchmark::DoNotOptimize(from_wire(message, standard_well));
    }
  }
}

BENCHMARK(step_and_diff);
BENCHMARK(diff_apply);
BENCHMARK(diff_encode);
BENCHMARK(diff_decode);
BENCHMARK(keyframe_encode);
BENCHMARK(sketch_encode);

}  // namespace
}  // namespace linefall
