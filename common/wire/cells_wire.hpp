// Wells, cells and stacks to and from Protobuf. Every reader here throws WireError.
#pragma once

#include <string>

#include "common/rules/piece.hpp"
#include "common/rules/stack.hpp"
#include "linefall/v1/board.pb.h"

namespace linefall {

using Numbers = google::protobuf::RepeatedField<std::uint32_t>;

void to_wire(const Well& well, v1::Well& out);
Well from_wire(const v1::Well& well);

void to_wire(const Cells& cells, const Well& well, Numbers& out);
Cells from_wire(const Numbers& cells, const Well& well);

// A shape's number, which a watcher need not know the rules for. 0 is no shape.
std::optional<Shape> shape_from_wire(std::uint32_t number);
std::uint32_t shape_to_wire(std::optional<Shape> shape);
// All that a watcher needs to draw the shape.
void to_wire(Shape shape, const Well& well, v1::Shape& out);

std::string stack_to_wire(const Stack& stack);
Stack stack_from_wire(const std::string& paints, const Well& well);

// A sketch keeps only which cells are filled and which of those are garbage.
void to_wire(const Stack& stack, v1::Sketch& out);
Stack from_wire(const v1::Sketch& sketch, const Well& well);

}  // namespace linefall
