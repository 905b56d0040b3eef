// Views and diffs to and from Protobuf. Every reader here throws WireError.
#pragma once

#include "common/view/board_diff.hpp"
#include "common/view/board_view.hpp"
#include "linefall/v1/board.pb.h"

namespace linefall {

// Leaves the seat and the tick to the caller.
void to_wire(const BoardView& view, v1::Keyframe& out);
BoardView from_wire(const v1::Keyframe& keyframe, const Well& well);

void to_wire(const BoardDiff& diff, const Well& well, v1::Diff& out);
BoardDiff from_wire(const v1::Diff& diff, const Well& well);

void to_wire(const PieceView& piece, const Well& well, v1::Piece& out);
PieceView from_wire(const v1::Piece& piece, const Well& well);

void to_wire(const Counters& tally, v1::Tally& out);
Counters from_wire(const v1::Tally& tally);

void to_wire(const Ending& ending, v1::Ending& out);
Ending from_wire(const v1::Ending& ending);

}  // namespace linefall
