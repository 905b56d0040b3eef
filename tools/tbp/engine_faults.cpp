#include "tools/tbp/engine_faults.hpp"

#include <fmt/core.h>

namespace linefall::tbp {

std::string describe(const EngineFaults& faults) {
  std::string text;
  if (faults.retries > 0) {
    text =
        fmt::format(R"(Pieces for which the engine had no legal move until a fresh "start": {}. )"
                    R"(Does it follow "play" and "new_piece"?)",
                    faults.retries);
  }
  if (faults.forced_drops > 0) {
    text += fmt::format("{}Pieces dropped in place, as they had fallen past the engine's move: {}.",
                        text.empty() ? "" : " ", faults.forced_drops);
  }
  return text;
}

}  // namespace linefall::tbp
