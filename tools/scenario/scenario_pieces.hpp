// The pieces of a scenario, which are written one way for the flat game and another for the pit.
#pragma once

#include <vector>

#include "common/rules/piece.hpp"
#include "tools/scenario/json_field.hpp"

namespace linefall::scenario {

// Both throw std::invalid_argument.
std::vector<Shape> read_queue(const Field& queue, const Well& well);
Piece read_piece(const Field& field, const Stack& stack);

}  // namespace linefall::scenario
