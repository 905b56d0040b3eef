// Where a shift or a turn takes a piece. The board and the bots both move pieces through this.
#pragma once

#include <optional>

#include "common/rules/action.hpp"
#include "common/rules/piece.hpp"
#include "common/rules/rules.hpp"
#include "common/rules/stack.hpp"

namespace linefall {

struct Turned {
  Piece piece;
  int kick = 0;  // Which offset made it fit, from 0.
};

// How far a shift moves the piece: not at all if it is blocked, or if `action` is no shift.
Cell shift_of(const Piece& piece, Action action, const Stack& stack);

// Both give nothing if the move is blocked, or if `action` is no such move under these rules.
std::optional<Piece> shifted(const Piece& piece, Action action, const Stack& stack);
std::optional<Turned> turned(const Piece& piece, Action action, const Stack& stack, Kicks kicks);

// Turns the piece in its box, whatever is in the way.
Piece turned_in_box(const Piece& piece, Action turn);

inline Piece dropped(const Piece& piece, const Stack& stack) {
  return piece.moved(cell_at(0, -stack.drop_distance(piece.cells)));
}

}  // namespace linefall
