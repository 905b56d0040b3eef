// Short digests of a board, for noticing that two runs of it differ. They do not resist forgery.
#pragma once

#include <cstdint>

#include "common/rules/board_state.hpp"

namespace linefall {

// Covers all that affects later ticks, except the pieces not yet in play. Part of the protocol.
std::uint32_t state_hash(const BoardState& state);

// Covers only the stack and the falling piece, whose change is what makes a correction.
std::uint32_t picture_hash(const BoardState& state);

}  // namespace linefall
