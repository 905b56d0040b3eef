#include "client/sound/tunes.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <set>

namespace linefall::client::sound {
namespace {

using Samples = std::vector<std::int16_t>;
constexpr int full_scale = 32'767;

Samples samples_of(Cue cue) { return synthesise(tune_of(cue)); }

std::vector<Cue> every_cue() {
  std::vector<Cue> cues;
  for (int sound = 0; sound <= static_cast<int>(Sound::chat); ++sound) {
    cues.push_back({static_cast<Sound>(sound)});
  }
  for (int rows = 2; rows <= 5; ++rows) cues.push_back({Sound::clear, rows});
  for (int length = 2; length <= 12; ++length) cues.push_back({Sound::combo, length});
  return cues;
}

int peak_of(std::span<const std::int16_t> samples) {
  int peak = 0;
  for (const int sample : samples) peak = std::max(peak, std::abs(sample));
  return peak;
}

int cycles_in(const Samples& samples) {
  int cycles = 0;
  for (std::size_t index = 1; index < samples.size(); ++index) {
    if (samples[index - 1] <= 0 && samples[index] > 0) ++cycles;
  }
  return cycles;
}

TEST(Synthesiser, PlaysTheAAboveMiddleCAt440Hertz) {
  Samples samples = synthesise({{{.pitch = 9, .length_ms = 2000, .level = 0.5}}});
  ASSERT_EQ(std::ssize(samples), 2 * samples_per_second);
  samples.resize(samples_per_second);
  EXPECT_NEAR(cycles_in(samples), 440, 1);
}

TEST(Synthesiser, VolumeRunsFromSilenceToTheSamplesAsTheyAre) {
  EXPECT_EQ(gain_of(0), 0);
  EXPECT_LT(gain_of(50), gain_of(51));
  EXPECT_EQ(gain_of(100), 1);
  EXPECT_EQ(gain_of(1000), 1);
}

TEST(Tunes, AreShortAudibleAndFarFromClipping) {
  for (const Cue cue : every_cue()) {
    SCOPED_TRACE(static_cast<int>(cue.sound));
    const Samples samples = samples_of(cue);
    EXPECT_LT(std::ssize(samples), samples_per_second * 3 / 2);
    EXPECT_GT(peak_of(samples), full_scale / 30);
    EXPECT_LT(peak_of(samples), full_scale / 2);
  }
}

TEST(Tunes, StartAndEndWithoutAClick) {
  for (const Cue cue : every_cue()) {
    SCOPED_TRACE(static_cast<int>(cue.sound));
    const Samples samples = samples_of(cue);
    EXPECT_LT(peak_of(std::span(samples).first(4)), full_scale / 200);
    EXPECT_LT(peak_of(std::span(samples).last(32)), full_scale / 1000);
  }
}

TEST(Tunes, AllDiffer) {
  std::set<Samples> distinct;
  for (const Cue cue : every_cue()) distinct.insert(samples_of(cue));
  EXPECT_EQ(distinct.size(), every_cue().size());
}

TEST(Tunes, AComboRisesAndThenStays) {
  for (int length = 1; length < 12; ++length) {
    EXPECT_LT(cycles_in(samples_of({Sound::combo, length})),
              cycles_in(samples_of({Sound::combo, length + 1})));
  }
  EXPECT_EQ(samples_of({Sound::combo, 1000}), samples_of({Sound::combo, 12}));
}

TEST(Tunes, AllOfOneLocksCuesAtOnceDoNotClip) {
  std::vector<Note> notes;
  for (const Cue cue : std::vector<Cue>{{Sound::hard_drop},
                                        {Sound::clear, 4},
                                        {Sound::spin},
                                        {Sound::combo, 3},
                                        {Sound::back_to_back},
                                        {Sound::perfect_clear},
                                        {Sound::knockout},
                                        {Sound::win}}) {
    for (const Note& note : tune_of(cue)) notes.push_back(note);
  }
  EXPECT_LT(peak_of(synthesise(notes)), full_scale * 9 / 10);
}

}  // namespace
}  // namespace linefall::client::sound
