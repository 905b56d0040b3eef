// Lining up people's text in a terminal's columns. Whatever goes in, what comes out is printable.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "client/core/round/round_facts.hpp"

namespace linefall::client {

// Cut between characters, or padded with spaces, to exactly that many columns.
std::string fitted(std::string_view text, int columns);

// Rows of at most that many columns, cut between characters. All but the first are indented.
std::vector<std::string> wrapped(std::string_view text, int columns);

std::string without_trailing_spaces(std::string line);

using Table = std::vector<std::vector<std::string>>;
// A line for each row. All rows have the same number of cells.
std::string aligned(const Table& rows);

}  // namespace linefall::client
