#include "client/cli/output/terminal_text.hpp"

#include <algorithm>

#include "common/text/text.hpp"

namespace linefall::client {
namespace {

std::string_view start_that_fits(std::string_view text, int columns) {
  std::string_view shown = first_characters(text, columns);
  while (terminal_width(shown) > columns) {
    shown = first_characters(shown, count_characters(shown) - 1);
  }
  return shown;
}

}  // namespace

std::string fitted(std::string_view text, int columns) {
  const std::string safe = printable(text);
  const std::string_view shown = start_that_fits(safe, columns);
  return std::string(shown) + std::string(columns - terminal_width(shown), ' ');
}

std::vector<std::string> wrapped(std::string_view text, int columns) {
  constexpr int indent = 4;
  const std::string safe = printable(text);
  std::vector<std::string> rows;
  for (std::string_view rest = safe; !rest.empty();) {
    const int margin = rows.empty() ? 0 : indent;
    std::string_view row = start_that_fits(rest, columns - margin);
    if (row.empty()) row = first_characters(rest, 1);
    rows.push_back(std::string(margin, ' ').append(row));
    rest.remove_prefix(row.size());
  }
  return rows;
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
