#include "common/rules/stack_text.hpp"

#include <stdexcept>
#include <string_view>

#include "common/rules/words.hpp"

namespace linefall {
namespace {

constexpr std::string_view paint_letters = ".IOTSZJLG#";

void read_layer(const std::string& line, int y, Stack& stack) {
  const Well& well = stack.well();
  const int stride = well.width + 1;
  const auto refuse = [&](const std::string& cause) {
    throw std::invalid_argument("board row " + quoted_word(line) + " " + cause);
  };
  if (std::ssize(line) != stride * well.depth - 1) {
    refuse("must be " + std::to_string(stride * well.depth - 1) + " characters long");
  }
  for (int at = 0; at < std::ssize(line); ++at) {
    if (at % stride == well.width) {
      if (line[at] != '/') refuse("needs a / after every " + std::to_string(well.width) + " cells");
      continue;
    }
    const std::size_t paint = paint_letters.find(line[at]);
    if (paint == std::string_view::npos) refuse("may hold only " + std::string(paint_letters));
    if (paint != 0) stack.paint(cell_at(at % stride, y, at / stride), static_cast<Paint>(paint));
  }
}

}  // namespace

std::vector<std::string> to_text(const Stack& stack) {
  const Well& well = stack.well();
  std::vector<std::string> lines;
  for (int y = stack.height() - 1; y >= 0; --y) {
    std::string& line = lines.emplace_back();
    for (int index = 0; index < well.layer_cells(); ++index) {
      if (index > 0 && index % well.width == 0) line += '/';
      line += paint_letters[static_cast<int>(stack.at(well.cell_in_layer(y, index)))];
    }
  }
  return lines;
}

Stack stack_from_text(const std::vector<std::string>& lines, Well well) {
  if (std::ssize(lines) > well.ceiling) {
    throw std::invalid_argument("board has " + std::to_string(lines.size()) +
                                " rows, but the well holds " + std::to_string(well.ceiling));
  }
  Stack stack(well);
  int y = static_cast<int>(lines.size());
  for (const std::string& line : lines) read_layer(line, --y, stack);
  return stack;
}

}  // namespace linefall
