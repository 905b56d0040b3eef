// A stack as lines of text, as scenarios, JSON output and tests write it.
//
// One line is one layer, top first. '.' is empty, a letter is that piece's cell, 'G' is garbage
// and '#' any other cell. A layer of a pit is its rows from the back, joined with '/'.
#pragma once

#include <string>
#include <vector>

#include "common/rules/stack.hpp"

namespace linefall {

// Leaves out the empty layers on top.
std::vector<std::string> to_text(const Stack& stack);

// Throws std::invalid_argument, naming the line at fault.
Stack stack_from_text(const std::vector<std::string>& lines, Well well = {});

}  // namespace linefall
