#include "client/sound/synthesiser.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace linefall::client::sound {
namespace {

constexpr double middle_c_hertz = 261.63;
// Any quicker, and a note starts with a click.
constexpr int swell_ms = 3;
// Small speakers cannot play the lowest notes, but the ear infers them from their overtones.
constexpr double overtone_share = 0.25;

constexpr int samples_in(int milliseconds) { return milliseconds * samples_per_second / 1000; }

double ratio_of(double semitones) { return std::exp2(semitones / 12); }

double envelope_at(int sample, int length) {
  const double swell = std::min(static_cast<double>(sample) / samples_in(swell_ms), 1.0);
  const double left = 1 - static_cast<double>(sample) / length;
  return swell * left * left * left;
}

void add_note(const Note& note, std::vector<double>& mix) {
  const int start = samples_in(note.start_ms);
  const int length = samples_in(note.length_ms);
  mix.resize(std::max<std::size_t>(mix.size(), start + length));

  const double glide_per_sample = ratio_of(static_cast<double>(note.glide) / length);
  double step = 2 * std::numbers::pi * middle_c_hertz * ratio_of(note.pitch) / samples_per_second;
  double phase = 0;
  for (int sample = 0; sample < length; ++sample) {
    const double wave = std::lerp(std::sin(phase), std::sin(2 * phase), overtone_share);
    mix[start + sample] += note.level * envelope_at(sample, length) * wave;
    phase += step;
    step *= glide_per_sample;
  }
}

std::int16_t to_sample(double value) {
  constexpr double loudest = std::numeric_limits<std::int16_t>::max();
  return static_cast<std::int16_t>(std::lround(std::clamp(value, -1.0, 1.0) * loudest));
}

}  // namespace

std::vector<std::int16_t> synthesise(std::span<const Note> notes) {
  std::vector<double> mix;
  for (const Note& note : notes) add_note(note, mix);
  std::vector<std::int16_t> samples(mix.size());
  std::ranges::transform(mix, samples.begin(), to_sample);
  return samples;
}

float gain_of(int volume) {
  // Squared, so that each step of the setting sounds about as large as the last.
  const float share = static_cast<float>(std::clamp(volume, 0, 100)) / 100;
  return share * share;
}

}  // namespace linefall::client::sound
