// Counts the ways to play a queue, which checks and times the generator of landings.
#pragma once

#include <cstdint>
#include <span>

#include "common/bot/instructions.hpp"
#include "common/rules/piece.hpp"

namespace linefall {

// The sequences of landings that place all of `queue`, in order, in an empty well. Kicks are srs,
// spins are ignored, and full rows clear between pieces.
std::uint64_t perft(std::span<const Shape> queue, Instructions instructions = best_instructions());

}  // namespace linefall
