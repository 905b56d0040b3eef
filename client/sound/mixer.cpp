#include "client/sound/mixer.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace linefall::client::sound {

void Mixer::play(std::vector<std::int16_t> samples, float gain) {
  std::erase_if(voices_, [](const Voice& voice) { return voice.next == voice.samples.size(); });
  if (voices_.size() < max_voices) voices_.push_back({std::move(samples), gain});
}

void Mixer::mix(std::span<std::int16_t> output) {
  using Limits = std::numeric_limits<std::int16_t>;
  for (std::int16_t& sample : output) {
    float sum = 0;
    for (Voice& voice : voices_) {
      if (voice.next < voice.samples.size())
        sum += voice.gain * static_cast<float>(voice.samples[voice.next++]);
    }
    sample = static_cast<std::int16_t>(std::clamp<float>(sum, Limits::min(), Limits::max()));
  }
}

}  // namespace linefall::client::sound
