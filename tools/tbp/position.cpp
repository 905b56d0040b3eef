#include "tools/tbp/position.hpp"

#include <algorithm>
#include <bit>

namespace linefall::tbp {
namespace {

std::set<Shape> full_bag() {
  const std::vector<Shape> shapes = shapes_in_play(Rules{});
  return {shapes.begin(), shapes.end()};
}

}  // namespace

void EnginePosition::play(const EngineMove& move, Spin spin) {
  int taken = 1;
  if (move.shape != queue.front()) {
    if (!hold) taken = 2;
    hold = queue.front();
  }
  queue.erase(queue.begin(), std::ranges::next(queue.begin(), taken, queue.end()));

  stack.place(move.cells(), paint_of(move.shape));
  const LayerSet full = stack.full_layers_in(layers_of(move.cells()));
  stack.collapse(full);
  combo = full == 0 ? 0 : combo + 1;
  if (full != 0) back_to_back = Clear{.lines = std::popcount(full), .spin = spin}.is_difficult();
}

void EnginePosition::add(Shape shape) {
  queue.push_back(shape);
  bag.erase(shape);
  if (bag.empty()) bag = full_bag();
}

EnginePosition PositionTracker::position_of(const Board& board) {
  const BoardState& state = board.state();
  const Shape falling = state.falling.piece.shape;
  const bool may_hold = board.rules().hold && !state.hold_used;
  EnginePosition position{.stack = state.stack,
                          .hold = may_hold ? state.held : falling,
                          .queue = {falling},
                          .bag = full_bag(),
                          .combo = state.streaks.combo + 1,
                          .back_to_back = state.streaks.b2b >= 0};

  int index = state.counters.pieces + (state.held ? 1 : 0);
  // After a swap, the falling piece is an older one.
  if (!state.hold_used || was_hold_empty_) note(index, falling);
  was_hold_empty_ = !state.held;
  for (int i = 0; i < std::min(board.rules().previews, state.queue.size()); ++i) {
    position.queue.push_back(state.queue[i]);
    note(++index, state.queue[i]);
  }

  if ((index + 1) / bag_size == bag_number_) {
    for (int i = 0; i <= index % bag_size; ++i) {
      if (drawn_[i]) position.bag.erase(*drawn_[i]);
    }
  }
  return position;
}

void PositionTracker::note(int index_in_deal, Shape shape) {
  if (index_in_deal / bag_size != bag_number_) drawn_ = {};
  bag_number_ = index_in_deal / bag_size;
  drawn_[index_in_deal % bag_size] = shape;
}

}  // namespace linefall::tbp
