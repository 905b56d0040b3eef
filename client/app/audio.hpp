// The sound output. client/sound turns a cue into samples, for a device or for Web Audio.
#pragma once

#include <vector>

#include "client/sound/cue.hpp"

namespace linefall::client::app {

class Audio {
 public:
  virtual ~Audio() = default;

  // It must not wait. All through a round it is also called with no cues, so that a device can be
  // opened before it is needed. `gain` is 0 to 1.
  virtual void play(const std::vector<sound::Cue>& cues, float gain) = 0;
};

}  // namespace linefall::client::app
