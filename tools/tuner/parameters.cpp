#include "tools/tuner/parameters.hpp"

#include <fmt/format.h>

namespace linefall::tuner {

std::string source_of(const Weights& weights) {
  std::string source = "{\n";
  for (const Parameter& knob : knobs) {
    source += fmt::format("    .{} = {},\n", knob.name, weights.*knob.weight);
  }
  return source + "};\n";
}

}  // namespace linefall::tuner
