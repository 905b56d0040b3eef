// The words that JSON and the command line use for the protocol's enums.
#pragma once

#include <string>

#include "linefall/v1/round.pb.h"

namespace linefall {

inline std::string format_word(v1::Format format) {
  if (format == v1::FORMAT_TEAMS) return "teams";
  return format == v1::FORMAT_ROYALE ? "royale" : "free-for-all";
}

// Empty if it is not known.
inline std::string ended_by_word(v1::EndedBy ended_by) {
  if (ended_by == v1::ENDED_BY_PLAY) return "play";
  if (ended_by == v1::ENDED_BY_FORFEIT) return "forfeit";
  return ended_by == v1::ENDED_BY_ABORT ? "abort" : "";
}

}  // namespace linefall
