// The sound device. Where there is none, it plays nothing and says nothing.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "client/desktop/sdl_subsystem.hpp"
#include "client/sound/mixer.hpp"

namespace linefall::client {

// Make, use and destroy it on one thread. Making it can take a second, and while it exists a
// thread of SDL's mixes.
class Speaker {
 public:
  explicit Speaker(int samples_per_second);
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker();

  // Starts one channel of samples over whatever is playing, and does not wait. `gain` is 0 to 1.
  void play(std::vector<std::int16_t> samples, float gain);

 private:
  std::optional<SdlSubsystem> subsystem_;
  sound::Mixer mixer_;        // Under the device's lock.
  std::uint32_t device_ = 0;  // 0 for none.
};

}  // namespace linefall::client
