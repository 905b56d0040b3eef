// Reads a line of input that may be endless.
#pragma once

#include <cstddef>
#include <istream>
#include <optional>
#include <string>

namespace linefall::scenario {

// Nothing at the end of the input. Of a line that is too long it reads and returns only the first
// `max_bytes` + 1 bytes, which is enough to refuse it.
inline std::optional<std::string> read_bounded_line(std::istream& in, std::size_t max_bytes) {
  if (in.peek() == std::istream::traits_type::eof()) return std::nullopt;
  std::string line;
  for (char byte = 0; line.size() <= max_bytes && in.get(byte) && byte != '\n';) line += byte;
  return line;
}

}  // namespace linefall::scenario
