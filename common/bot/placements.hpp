// Where a piece can be put, and the actions that take it there. It knows no geometry of its own.
#pragma once

#include <vector>

#include "common/rules/action.hpp"
#include "common/rules/piece.hpp"
#include "common/rules/rules.hpp"
#include "common/rules/spin.hpp"
#include "common/rules/stack.hpp"

namespace linefall {

// Short enough to run in one tick between a hold and a hard drop, so gravity cannot spoil it.
using Route = FixedVector<Action, 14>;
static_assert(Route::capacity() + 2 <= max_actions_per_tick);

struct Placement {
  Piece piece;  // At rest.
  Spin spin = Spin::none;
  Route route;  // A hard drop completes it.
};

// All that shifts, turns and a drop can reach, and beside an overhang one more shift or turn. Each
// set of cells comes once for each spin that it can score, and there is always at least one.
std::vector<Placement> placements(const Piece& piece, const Stack& stack, const Rules& rules);

}  // namespace linefall
