#include "tools/tuner/tuner.hpp"

#include <fmt/format.h>

#include <cmath>

#include "tools/arena/bot_round.hpp"

namespace linefall::tuner {
namespace {

// Equal bots can play for many minutes. Short games give more trials for the time.
constexpr int pieces_a_game = 250;
// A top-out costs what it takes to fill a well. Wins alone would say too little about each game.
constexpr int rows_for_top_out = 20;

arena::Contender contender_with(const Weights& weights, int nodes) {
  return {.settings = {.level = max_bot_level, .nodes = nodes},
          .search_move = [weights](const SearchRequest& request) {
            return search_with(weights, request);
          }};
}

// The round ends for both at the first top-out, so each has had the same time to attack.
int rows_earned(const arena::BotRoundResult::Side& side) {
  return side.counters.attack - (side.ending ? rows_for_top_out : 0);
}

}  // namespace

Contest self_play(int nodes) {
  return [nodes](const Weights& first, const Weights& second, std::uint64_t seed) {
    const std::array pair{contender_with(first, nodes), contender_with(second, nodes)};
    const auto play = [seed](std::span<const arena::Contender> contenders) {
      return arena::play_bot_round({}, contenders, seed, pieces_a_game).sides;
    };
    const auto duel = play(pair);
    // Garbage is also fuel for attacks, so duels alone would not teach it to do without.
    const auto alone = [&](int seat) { return rows_earned(play({&pair[seat], 1}).front()); };
    return rows_earned(duel[0]) - rows_earned(duel[1]) + alone(0) - alone(1);
  };
}

Tuner::Tuner(const Weights& start, std::uint64_t seed) : random_(seed) {
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    values_[index] = start.*parameters[index].weight;
  }
}

void Tuner::run_trial(const Contest& contest, double rate) {
  Vector perturbation{};
  Vector opposite{};
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    perturbation[index] =
        random_.roll(2) == 0 ? parameters[index].perturbation : -parameters[index].perturbation;
    opposite[index] = -perturbation[index];
  }
  const double margin = contest(perturbed(perturbation), perturbed(opposite), random_.next());
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    values_[index] += rate * margin * perturbation[index];
  }
}

Weights Tuner::perturbed(const Vector& by) const {
  Weights weights;
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    weights.*parameters[index].weight = static_cast<int>(std::lround(values_[index] + by[index]));
  }
  return weights;
}

std::string source_of(const Weights& weights) {
  std::string source = "{\n";
  for (const Parameter& parameter : parameters) {
    source += fmt::format("    .{} = {},\n", parameter.name, weights.*parameter.weight);
  }
  return source + "};\n";
}

}  // namespace linefall::tuner
