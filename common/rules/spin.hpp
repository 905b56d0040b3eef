// Whether a piece that was turned into place counts as a spin.
#pragma once

#include <array>
#include <cstdint>

#include "common/rules/piece.hpp"
#include "common/rules/rules.hpp"
#include "common/rules/stack.hpp"

namespace linefall {

enum class Spin : std::uint8_t { none, mini, full };

// The last thing that moved a piece. Only a turn can make a spin.
enum class LastMove : std::uint8_t { other, turn, fifth_kick };

constexpr LastMove move_of_kick(int kick) {
  return kick == 4 ? LastMove::fifth_kick : LastMove::turn;
}

// The corners of a T's box, clockwise from the top left, so that n and n + 1 flank the nose in
// orientation n.
inline constexpr std::array<Cell, 4> t_corners{{{0, 2}, {2, 2}, {2, 0}, {0, 0}}};
// A piece that can go none of these ways is wedged.
inline constexpr std::array<Cell, 3> ways_out{{{-1, 0}, {1, 0}, {0, 1}}};

// `stack` must not hold the piece yet.
Spin spin_of(const Piece& piece, LastMove last_move, const Stack& stack, Spins spins);

}  // namespace linefall
