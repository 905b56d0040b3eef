#include "client/desktop/speaker.hpp"

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <array>
#include <optional>

#ifndef _WIN32
#include <fcntl.h>
#include <unistd.h>
#endif

#if SFML_VERSION_MAJOR < 3
#include <alc.h>
#else
#include <SFML/Audio/PlaybackDevice.hpp>
#endif

namespace linefall::client {
namespace {

// Beyond this a new sound is left out, since cutting an old one short would click.
constexpr std::size_t max_voices = 24;

#if SFML_VERSION_MAJOR < 3
// SFML 2 does not say whether it found a device.
bool has_sound_device() { return alcGetCurrentContext() != nullptr; }

bool load_mono(sf::SoundBuffer& buffer, std::span<const std::int16_t> samples, unsigned rate) {
  return buffer.loadFromSamples(samples.data(), samples.size(), 1, rate);
}
#else
bool has_sound_device() { return sf::PlaybackDevice::getDevice().has_value(); }

bool load_mono(sf::SoundBuffer& buffer, std::span<const std::int16_t> samples, unsigned rate) {
  return buffer.loadFromSamples(samples.data(), samples.size(), 1, rate, {sf::SoundChannel::Mono});
}
#endif

#ifndef _WIN32
// Discards what any thread writes to standard error, for as long as it lasts.
class MutedStderr {
 public:
  MutedStderr() {
    if (original_ < 0) return;
    const int nowhere = open("/dev/null", O_WRONLY);
    if (nowhere < 0) return;
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
  }
  MutedStderr(const MutedStderr&) = delete;
  MutedStderr& operator=(const MutedStderr&) = delete;
  ~MutedStderr() {
    if (original_ < 0) return;
    dup2(original_, STDERR_FILENO);
    close(original_);
  }

 private:
  int original_ = dup(STDERR_FILENO);
};
#endif

}  // namespace

class Speaker::Voice {
 public:
  Voice(std::span<const std::int16_t> samples, int samples_per_second, float gain) {
    if (!load_mono(buffer_, samples, samples_per_second)) return;
    sound_.emplace(buffer_);
    sound_->setVolume(100 * gain);
    sound_->play();
  }

  bool has_ended() const { return !sound_ || sound_->getStatus() == sf::Sound::Status::Stopped; }

 private:
  sf::SoundBuffer buffer_;
  std::optional<sf::Sound> sound_;
};

Speaker::Speaker(int samples_per_second) : samples_per_second_(samples_per_second) {
#ifndef _WIN32
  // SFML, OpenAL and ALSA each report every device that they fail to open.
  const MutedStderr muted;
#endif
  silence_ = std::make_unique<Voice>(std::array<std::int16_t, 1>{}, samples_per_second, 0.0F);
  if (!has_sound_device()) silence_.reset();  // Or SFML would complain at every sound.
}

Speaker::~Speaker() = default;

void Speaker::play(std::span<const std::int16_t> samples, float gain) {
  std::erase_if(voices_, [](const auto& voice) { return voice->has_ended(); });
  if (!silence_ || voices_.size() == max_voices) return;
  voices_.push_back(std::make_unique<Voice>(samples, samples_per_second_, gain));
}

}  // namespace linefall::client
