#include <unistd.h>

#include <iostream>

#include "common/system/standard_streams.hpp"

namespace linefall {

void prepare_standard_streams() {}  // They are so already.

void buffer_standard_input() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

}  // namespace linefall
