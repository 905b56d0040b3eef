// A load run reads /proc and starts linefall-server, so without either there is none.

#include <stdexcept>

#include "tools/load/run.hpp"

namespace linefall::load {
namespace {

constexpr auto refusal = "A load run needs Linux, and a build with linefall-server.";

}  // namespace

Readings run(const Plan& /*plan*/, std::ostream& /*progress*/) {
  throw std::invalid_argument(refusal);
}

void serve_floor(int /*threads*/, std::ostream& /*log*/) { throw std::invalid_argument(refusal); }

}  // namespace linefall::load
