#include "client/cli/commands/perft_command.hpp"

#include <fmt/format.h>

#include <cctype>
#include <stdexcept>
#include <vector>

#include "common/bot/perft.hpp"

namespace linefall::client {

void print_perft(std::string_view queue, std::ostream& out) {
  std::vector<Shape> shapes;
  for (const char letter : queue) {
    const auto capital = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    const auto shape = shape_named({&capital, 1});
    if (!shape || !is_playable(*shape, Well{})) {
      throw std::invalid_argument(fmt::format(
          "piece {} of the queue is not one of I, O, T, S, Z, J and L", shapes.size() + 1));
    }
    shapes.push_back(*shape);
  }
  if (shapes.empty() || std::ssize(shapes) > max_perft_pieces) {
    throw std::invalid_argument(fmt::format("the queue has {} pieces, and must have 1 to {}",
                                            shapes.size(), max_perft_pieces));
  }
  out << perft(shapes) << '\n';
}

}  // namespace linefall::client
