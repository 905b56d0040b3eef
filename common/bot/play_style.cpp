#include "common/bot/play_style.hpp"

#include "common/bot/search.hpp"
#include "common/bot/split_mix.hpp"
#include "common/bot/tuned_weights.hpp"

namespace linefall {
namespace {

Weights as_clearer(Weights weights) {
  weights.cleared_row = attack_row_score / 2;
  weights.plain_clear = weights.ready_row = weights.b2b = weights.i_held = 0;
  weights.shaft_at_wall = weights.shaft_beside_wall = weights.shaft_in_middle = 0;
  weights.level_shoulders = 0;
  return weights;
}

Weights as_stacker(Weights weights) {
  weights.four_rows += attack_row_score;
  weights.shaft_at_wall = attack_row_score / 2;
  weights.level_shoulders = 0;
  return weights;
}

Weights as_chainer(Weights weights) {
  weights.combo += attack_row_score / 2;
  weights.plain_clear /= 2;
  weights.b2b /= 2;
  return weights;
}

}  // namespace

PlayStyle play_style_of(std::uint64_t style_seed) {
  return static_cast<PlayStyle>(SplitMix64(style_seed).roll(3));
}

Weights weights_for(Skillset skillset, std::uint64_t style_seed, int nodes) {
  if (skillset == Skillset::clearing) return as_clearer(tuned_weights);
  if (nodes < fewest_nodes_a_ply) return one_ply_weights;
  if (skillset == Skillset::stacking) return as_stacker(tuned_weights);
  // Spins are what the tuned weights go for by themselves.
  if (skillset == Skillset::mastery || play_style_of(style_seed) == PlayStyle::spins)
    return tuned_weights;
  return play_style_of(style_seed) == PlayStyle::four_rows ? as_stacker(tuned_weights)
                                                           : as_chainer(tuned_weights);
}

}  // namespace linefall
