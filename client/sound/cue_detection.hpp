// Finds the sounds to play by comparing two states of the game, so that no other code need know of
// sound.
#pragma once

#include <optional>
#include <vector>

#include "client/core/round/round_view.hpp"
#include "client/sound/cue.hpp"

namespace linefall::client::sound {

struct Moment {
  std::optional<RoundView> round;
  std::optional<Time> chat_received_at;  // When someone else last said something.
  int volume = 0;
};

// A player hears their own board. A spectator hears only the large events, of any board in focus.
// No cue comes twice.
std::vector<Cue> cues_between(const Moment& before, const Moment& after);

}  // namespace linefall::client::sound
