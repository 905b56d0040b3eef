#include "tools/tuner/parameters.hpp"

#include <fmt/format.h>

namespace linefall::tuner {

std::string source_of(const Weights& weights) {
  std::string source = "{\n";
  for (const Parameter& parameter : parameters) {
    source += fmt::format("    .{} = {},\n", parameter.name, weights.*parameter.weight);
  }
  return source + "};\n";
}

}  // namespace linefall::tuner
