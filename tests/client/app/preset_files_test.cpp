#include "client/app/preset_files.hpp"

#include <gmock/gmock.h>

#include "common/rules/settings.hpp"
#include "tests/support/temp_folder.hpp"

namespace linefall::client::app {
namespace {

TEST(PresetFiles, ANewProfileHasNoPresetsAndNoProblem) {
  const test::TempFolder profile;
  const OwnPresets own = read_own_presets(profile.path());
  EXPECT_TRUE(own.presets.empty());
  EXPECT_EQ(own.problem, "");
}

TEST(PresetFiles, ABrokenFileIsNamedAndTheRestStillLoad) {
  const test::TempFolder profile;
  const Preset blitz{"速い blitz", {.flash_ticks = 3}};
  save_preset(blitz, profile.path());
  profile.write("presets/bad.toml", "version = 1\nflash_ticks = 999\n");
  const OwnPresets own = read_own_presets(profile.path());
  EXPECT_EQ(own.presets, std::vector{blitz});
  EXPECT_THAT(own.problem, ::testing::ContainsRegex("bad.toml.*flash_ticks must be 0 to 120"));
}

TEST(PresetFiles, ANameCannotLeadOutOfTheFolder) {
  const test::TempFolder profile;
  EXPECT_THROW(save_preset({"../out", {}}, profile.path()), SettingError);
  EXPECT_TRUE(std::filesystem::is_empty(profile.path()));
}

}  // namespace
}  // namespace linefall::client::app
