// A move as the Tetris Bot Protocol gives it, and the actions that play it.
#pragma once

#include <optional>
#include <string_view>

#include "common/bot/move_search.hpp"

namespace linefall::tbp {

struct EngineMove {
  Shape shape = Shape::i;
  Orientation orientation = Orientation::north;
  Cell centre;  // The cell that stays put when the piece turns.

  Cells cells() const;
};

// How to lock those cells from where the piece is now, holding first if need be, with the best spin
// that they can score. Nothing if the move is not legal. The serial is left unset.
std::optional<SearchResult> result_for(const EngineMove& move, const Board& board);

// Why a move has no result, such as "floats".
std::string_view fault_of(const EngineMove& move, const Board& board);

// Whether it was legal before the piece fell or was steered.
bool was_legal_at_spawn(const EngineMove& move, const Board& board);

// Drops the piece where it is.
SearchResult plain_drop(const Board& board);

}  // namespace linefall::tbp
