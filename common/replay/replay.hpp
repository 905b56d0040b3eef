// A replay's validation and limits.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>

#include "common/rules/rules.hpp"
#include "common/text/message.hpp"
#include "linefall/v1/replay.pb.h"

namespace linefall {

// Its message says what is wrong, for a person to read.
class ReplayError : public MessageError {
 public:
  using Translatable::Translatable;
};

inline constexpr std::size_t max_replay_bytes = std::size_t{8} * 1024 * 1024;  // Unpacked.
// Of all boards and rounds together: 99 boards for over four hours.
inline constexpr std::int64_t max_replay_ticks = 100'000'000;
// Pieces, actions and garbage on one board in one round: over three hours at 20 actions a second.
inline constexpr int max_tape_entries = 250'000;

// Throws ReplayError if this program does not have them.
Rules rules_of(const v1::Replay& replay);

std::int64_t ticks_in(const v1::Replay& replay);

// Throws ReplayError unless every seat, tick, piece and action is in range. It runs nothing.
void check_replay(const v1::Replay& replay);

}  // namespace linefall
