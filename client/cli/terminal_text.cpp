#include "client/cli/terminal_text.hpp"

#include <algorithm>

#include "common/text/text.hpp"

namespace linefall::client {

std::string fitted(std::string_view text, int columns) {
  const std::string safe = printable(text);
  std::string_view shown = first_characters(safe, columns);
  while (terminal_width(shown) > columns) {
    shown = first_characters(shown, count_characters(shown) - 1);
  }
  return std::string(shown) + std::string(columns - terminal_width(shown), ' ');
}

std::string without_trailing_spaces(std::string line) {
  line.erase(line.find_last_not_of(' ') + 1);
  return line;
}

std::string aligned(const Table& rows) {
  constexpr int gap = 2;
  std::vector<int> widths;
  for (const auto& row : rows) {
    widths.resize(row.size());
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], terminal_width(printable(row[column])) + gap);
    }
  }
  std::string text;
  for (const auto& row : rows) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
      line += fitted(row[column], widths[column]);
    }
    text += without_trailing_spaces(line) + '\n';
  }
  return text;
}

}  // namespace linefall::client
