// Plays the sounds of what has changed from one scene to the next.
#pragma once

#include <optional>

#include "client/app/audio.hpp"
#include "client/sound/cue_detection.hpp"
#include "client/ui/model/scene.hpp"

namespace linefall::client::app {

class GameSounds {
 public:
  // Comparing a royale takes time, so it skips a scene that comes very soon after the last one,
  // unless there has been input.
  void play(const ui::Scene& scene, Audio& audio);
  void on_input() { due_at_ = Time::min(); }

 private:
  std::optional<sound::Moment> before_;
  Time due_at_ = Time::min();
};

}  // namespace linefall::client::app
