// The sound device. Where there is none, it plays nothing and says nothing.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace linefall::client {

// Make, use and destroy it on one thread. Making it can take a second, and while it exists the
// sound library's mixer runs.
class Speaker {
 public:
  explicit Speaker(int samples_per_second);
  ~Speaker();

  // Starts one channel of samples over whatever is playing, and does not wait. `gain` is 0 to 1.
  void play(std::span<const std::int16_t> samples, float gain);

 private:
  class Voice;

  int samples_per_second_;
  std::unique_ptr<Voice> silence_;  // SFML keeps the device open only while a sound exists.
  std::vector<std::unique_ptr<Voice>> voices_;
};

}  // namespace linefall::client
