#include "client/sound/mixer.hpp"

#include <gmock/gmock.h>

namespace linefall::client::sound {
namespace {

std::vector<std::int16_t> next_samples(std::size_t count, Mixer& mixer) {
  std::vector<std::int16_t> samples(count, 99);
  mixer.mix(samples);
  return samples;
}

TEST(Mixer, AddsASoundToThoseThatArePlayingAndThenFallsSilent) {
  Mixer mixer;
  mixer.play({10, 20, 30}, 1);
  EXPECT_THAT(next_samples(2, mixer), testing::ElementsAre(10, 20));
  mixer.play({100, -100}, 0.5F);
  EXPECT_THAT(next_samples(3, mixer), testing::ElementsAre(80, -50, 0));
}

TEST(Mixer, ClipsWhatIsTooLoud) {
  Mixer mixer;
  mixer.play({30'000, -30'000}, 1);
  mixer.play({30'000, -30'000}, 1);
  EXPECT_THAT(next_samples(2, mixer), testing::ElementsAre(32'767, -32'768));
}

TEST(Mixer, LeavesOutSoundsPastItsLimitUntilOthersEnd) {
  Mixer mixer;
  for (std::size_t count = 0; count <= max_voices; ++count) mixer.play({1}, 1);
  EXPECT_THAT(next_samples(1, mixer), testing::ElementsAre(max_voices));
  mixer.play({7}, 1);
  EXPECT_THAT(next_samples(1, mixer), testing::ElementsAre(7));
}

}  // namespace
}  // namespace linefall::client::sound
