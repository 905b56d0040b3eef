#include "common/rules/spin.hpp"

#include <algorithm>

namespace linefall {
namespace {

Spin t_spin(const Piece& piece, LastMove last_move, const Stack& stack) {
  const auto is_solid = [&](Cell corner) { return stack.is_solid(piece.origin + corner); };
  if (std::ranges::count_if(t_corners, is_solid) < 3) return Spin::none;
  const int nose = static_cast<int>(piece.orientation);
  const bool nose_is_flanked = is_solid(t_corners[nose]) && is_solid(t_corners[(nose + 1) % 4]);
  return nose_is_flanked || last_move == LastMove::fifth_kick ? Spin::full : Spin::mini;
}

bool is_wedged(const Piece& piece, const Stack& stack) {
  return std::ranges::none_of(ways_out, [&](Cell way) { return stack.fits(piece.cells, way); });
}

}  // namespace

Spin spin_of(const Piece& piece, LastMove last_move, const Stack& stack, Spins spins) {
  if (spins == Spins::none || last_move == LastMove::other || !stack.well().is_flat()) {
    return Spin::none;
  }
  const Spin spin = piece.shape == Shape::t ? t_spin(piece, last_move, stack) : Spin::none;
  if (spin == Spin::none && spins == Spins::all_mini && is_wedged(piece, stack)) return Spin::mini;
  return spin;
}

}  // namespace linefall
