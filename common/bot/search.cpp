#include "common/bot/search.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include "common/bot/evaluation.hpp"
#include "common/bot/landings.hpp"
#include "common/bot/position.hpp"
#include "common/bot/split_mix.hpp"

namespace linefall {
namespace {

constexpr int death_score = -1000 * attack_row_score;
// Fewer than nearly any two pieces have, so that a beam this wide lasts until its nodes run out.
constexpr int few_children = 26;
// Two pieces seldom have more. If the last node's do, the budget is overrun by the difference.
constexpr int many_children = 100;

// The end of one line of play.
struct Node {
  Position position;
  // Every ply takes one piece from the queue, and plays either that or this spare one. With a
  // piece in the hold this is that piece; with none it is the falling piece, which comes to the
  // same.
  std::optional<Shape> spare;
  int reward = 0;  // For the locks so far.
  Move first_move;
};

// A child of the beam, kept small since most are dropped.
struct Candidate {
  int score = 0;
  int reward = 0;
  int parent = 0;
  Spot spot;
};

// A total order, so that every standard library keeps the same candidates.
bool is_better(const Candidate& a, const Candidate& b) {
  const auto rank = [](const Candidate& c) {
    return std::tuple(-c.score, c.parent, c.spot.shape, c.spot.orientation, c.spot.x, c.spot.y,
                      c.spot.spin);
  };
  return a.score != b.score ? a.score > b.score : rank(a) < rank(b);
}

// Spots a field that another order of the same pieces has reached. The better line comes first, so
// small differences in their streaks are not worth a second place in the beam.
class SeenNodes {
 public:
  void reset(int capacity) { digests_.assign(std::bit_ceil(2U * capacity), 0); }

  bool insert(const Node& node) {
    std::uint64_t digest = static_cast<std::uint64_t>(node.spare.value_or(Shape{})) |
                           (node.position.streaks.b2b >= 0 ? bit(8) : 0);
    for (const Column column : node.position.field.columns) {
      digest = std::rotl(digest * 0x9E3779B97F4A7C15, 29) + column;
    }
    digest = SplitMix64(digest).next() | 1;
    for (std::size_t slot = digest >> 32;; ++slot) {
      std::uint64_t& stored = digests_[slot & (digests_.size() - 1)];
      if (stored == digest) return false;
      if (stored == 0) return (stored = digest) != 0;
    }
  }

 private:
  std::vector<std::uint64_t> digests_;
};

class Beam {
 public:
  Beam(const VisibleState& visible, const Weights& weights, const SearchLimits& limits)
      : visible_(visible), weights_(weights), limits_(limits), random_(limits.seed) {
    Node root{.position = Position::of(visible), .spare = visible.held};
    if (!visible.held && can_hold() && !visible.previews.empty()) {
      root.spare = visible.falling.shape;
    } else {
      queue_.push_back(visible.falling.shape);
    }
    for (const Shape shape : visible.previews) queue_.push_back(shape);
    nodes_.push_back(root);
  }

  SearchOutcome search() && {
    const int plies = std::min(queue_.size(), 1 + limits_.nodes / fewest_nodes_a_ply);
    expand_root();
    for (ply_ = 1; ply_ < plies; ++ply_) {
      const int allowance = (limits_.nodes - judged_) / (plies - ply_);
      if (allowance < many_children) break;
      select(allowance / few_children);
      if (is_decided()) return {nodes_.front().first_move, judged_};
      expand_beam(allowance, ply_ + 1 == plies ? 1 : allowance / few_children);
      if (candidates_.empty()) return {nodes_.front().first_move, judged_};
    }
    select(1);
    return {nodes_.front().first_move, judged_};
  }

 private:
  void expand_root() {
    const Field& field = visible_.field;
    const Shape falling = visible_.falling.shape;
    judge(0, landings(field, visible_.falling, visible_.rules));
    const Shape swapped = visible_.held.value_or(queue_.front());
    if (can_hold() && swapped != falling) judge(0, landings(field, swapped, visible_.rules));
    for (Candidate& candidate : candidates_) {
      const int error = random_.roll(limits_.noise);
      candidate.score += error;
      candidate.reward += error;
    }
  }

  // Best first, until the allowance is spent. Only the `wanted` best children will be used.
  void expand_beam(int allowance, int wanted) {
    const int stop = judged_ + allowance - many_children;
    // Twice as many are kept, as some will prove to be the same position.
    const std::size_t kept = 2 * static_cast<std::size_t>(wanted);
    candidates_.clear();
    cutoff_ = std::numeric_limits<int>::min();
    for (int parent = 0; parent < std::ssize(nodes_) && judged_ <= stop; ++parent) {
      const Node& node = nodes_[parent];
      const Landings next = landings(node.position.field, queue_[ply_], visible_.rules);
      // A piece that cannot appear ends the game before it can be held.
      if (next.count() == 0) continue;
      judge(parent, next);
      if (node.spare && node.spare != queue_[ply_]) {
        judge(parent, landings(node.position.field, *node.spare, visible_.rules));
      }
      if (candidates_.size() > 2 * kept) keep_best(kept);
    }
  }

  void keep_best(std::size_t count) {
    std::ranges::nth_element(candidates_, candidates_.begin() + static_cast<int>(count) - 1,
                             is_better);
    candidates_.resize(count);
    cutoff_ = candidates_.back().score;
  }

  void judge(int parent, const Landings& landings) {
    run_with(best_instructions(), [&] { judge_each(parent, landings); });
  }

  void judge_each(int parent, const Landings& landings) {
    const Node& node = nodes_[parent];
    const std::optional<Shape> spare = spare_after(node, landings.shape(), ply_);
    landings.for_each([&](const Spot& spot) {
      if (spot.spin != Spin::none && !limits_.spins) return;
      Position position = node.position;
      const int reward = node.reward + reward_for(spot, position.lock(spot, visible_, ply_));
      const int score = reward + worth_of(position, spare);
      if (score > cutoff_) candidates_.push_back({score, reward, parent, spot});
      ++judged_;
    });
  }

  std::optional<Shape> spare_after(const Node& node, Shape played, int ply) const {
    return played == queue_[ply] ? node.spare : queue_[ply];
  }

  int reward_for(const Spot& spot, const Position::Outcome& outcome) const {
    const Clear& clear = outcome.clear;
    const bool is_full_spin = clear.spin == Spin::full;
    int reward = spot.shape == Shape::t && !is_full_spin && spins() ? weights_.wasted_t : 0;
    // A later end is better: it leaves time for luck.
    if (outcome.is_fatal) return death_score * (max_plies - ply_);
    if (clear.lines == 0) return reward;
    reward += outcome.attack * attack_row_score + clear.lines * weights_.cleared_row;
    if (!clear.is_difficult()) return reward + weights_.plain_clear;
    if (clear.spin == Spin::none) return reward + weights_.four_rows;
    if (!is_full_spin) return reward + weights_.mini_clear;
    return clear.lines == 1 ? reward + weights_.spin_single : reward;
  }

  int worth_of(const Position& position, std::optional<Shape> spare) const {
    const int coming_ts = spare == Shape::t ? 2 : 1;
    // More waiting rows than a well holds are no worse, and their square could overflow.
    const EvaluationContext context{.waiting_rows = std::min(position.waiting_rows, max_layers),
                                    .unclearable = rows_below(position.solid_rows),
                                    .spins = spins() ? coming_ts : 0,
                                    .has_kicks = visible_.rules.kicks != Kicks::none};
    int worth = Evaluation(position.field, context, weights_).score();
    const Streaks& streaks = position.streaks;
    if (streaks.b2b >= 0) worth += weights_.b2b;
    // A surge is paid when its run breaks, which the search would do at once if it were not
    // counted.
    if (visible_.rules.surge && streaks.b2b > 0) worth += streaks.b2b * attack_row_score;
    if (visible_.rules.combo_table != ComboTable::none) {
      worth += (streaks.combo + 1) * weights_.combo;
    }
    if (spare == Shape::t && spins()) worth += weights_.t_held;
    if (spare == Shape::i) worth += weights_.i_held;
    return worth;
  }

  bool can_hold() const { return limits_.holds && visible_.can_hold; }
  bool spins() const { return limits_.spins && visible_.rules.spins != Spins::none; }

  // Makes the best distinct candidates of the ply before the new beam.
  void select(int width) {
    const int ply = ply_ - 1;
    std::ranges::sort(candidates_, is_better);
    seen_.reset(width);
    std::vector<Node> chosen;
    chosen.reserve(width);
    for (const Candidate& candidate : candidates_) {
      Node node = nodes_[candidate.parent];
      node.position.lock(candidate.spot, visible_, ply);
      node.spare = spare_after(node, candidate.spot.shape, ply);
      node.reward = candidate.reward;
      if (ply == 0)
        node.first_move = {candidate.spot.shape != visible_.falling.shape, candidate.spot};
      if (seen_.insert(node)) chosen.push_back(node);
      if (std::ssize(chosen) == width) break;
    }
    nodes_ = std::move(chosen);
  }

  bool is_decided() const {
    return std::ranges::all_of(nodes_, [this](const Node& node) {
      return node.first_move.spot == nodes_.front().first_move.spot;
    });
  }

  const VisibleState& visible_;
  const Weights& weights_;
  SearchLimits limits_;
  SplitMix64 random_;
  FixedVector<Shape, max_plies> queue_;
  int ply_ = 0;
  int judged_ = 0;
  int cutoff_ = std::numeric_limits<int>::min();
  std::vector<Node> nodes_;
  std::vector<Candidate> candidates_;
  SeenNodes seen_;
};

}  // namespace

SearchOutcome search(const VisibleState& visible, const Weights& weights,
                     const SearchLimits& limits) {
  return Beam(visible, weights, limits).search();
}

}  // namespace linefall
