// How well the bot's levels play. The results are in the counters, and are the same on any machine.
#include <benchmark/benchmark.h>

#include <array>

#include "tools/arena/series.hpp"

namespace linefall::arena {
namespace {

void level_alone(benchmark::State& state) {
  constexpr int pieces_a_game = 500;
  const std::array contenders{Contender{{.level = static_cast<int>(state.range(0))}}};
  Series series({}, 1, 1, pieces_a_game);
  while (state.KeepRunning()) series.play_round(contenders);
  const Record& record = series.records().front();
  const auto pieces = static_cast<double>(record.pieces);
  state.counters["attack_a_piece"] = static_cast<double>(record.attack) / pieces;
  state.counters["top_outs"] = record.top_outs;
  state.counters["cpu_a_piece"] = {pieces,
                                   benchmark::Counter::kIsRate | benchmark::Counter::kInvert};
}

void level_against_the_one_below(benchmark::State& state) {
  constexpr int more_pieces_than_any_round = 100'000;
  const int level = static_cast<int>(state.range(0));
  const std::array contenders{Contender{{.level = level}}, Contender{{.level = level - 1}}};
  Series series({}, 2, 1, more_pieces_than_any_round);
  while (state.KeepRunning()) series.play_round(contenders);
  state.counters["wins"] = series.records().front().wins;
}

BENCHMARK(level_alone)->DenseRange(min_bot_level, max_bot_level)->Iterations(20);
BENCHMARK(level_against_the_one_below)
    ->DenseRange(min_bot_level + 1, max_bot_level)
    ->Iterations(100);

}  // namespace
}  // namespace linefall::arena
