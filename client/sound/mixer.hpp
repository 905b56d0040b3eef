// Adds up the sounds that are playing, for a device that takes one stream of samples.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace linefall::client::sound {

// Beyond this a new sound is left out, since cutting an old one short would click.
inline constexpr std::size_t max_voices = 24;

// One channel. Only one thread at a time may call it.
class Mixer {
 public:
  // Starts it over whatever is playing. `gain` is 0 to 1.
  void play(std::vector<std::int16_t> samples, float gain);
  // Writes what comes next. It neither allocates nor frees, so a device's callback may call it.
  void mix(std::span<std::int16_t> output);

 private:
  struct Voice {
    std::vector<std::int16_t> samples;
    float gain = 0;
    std::size_t next = 0;
  };

  std::vector<Voice> voices_;
};

}  // namespace linefall::client::sound
