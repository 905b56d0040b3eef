#include "client/app/preset_files.hpp"

#include <gmock/gmock.h>

#include "common/rules/settings.hpp"
#include "tests/support/temp_folder.hpp"

namespace linefall::client::app {
namespace {

TEST(PresetShelf, ANewProfileHasNoPresetsAndNoProblem) {
  const test::TempFolder profile;
  const Shelf shelf = read_shelf(profile.path());
  EXPECT_TRUE(shelf.presets.empty());
  EXPECT_EQ(shelf.problem, "");
}

TEST(PresetShelf, ABrokenFileIsNamedAndTheRestStillLoad) {
  const test::TempFolder profile;
  const Preset blitz{"速い blitz", {.flash_ticks = 3}};
  put_on_shelf(blitz, profile.path());
  profile.write("presets/bad.toml", "version = 1\nflash_ticks = 999\n");
  const Shelf shelf = read_shelf(profile.path());
  EXPECT_EQ(shelf.presets, std::vector{blitz});
  EXPECT_THAT(shelf.problem, ::testing::ContainsRegex("bad.toml.*flash_ticks must be 0 to 120"));
}

TEST(PresetShelf, ANameCannotLeadOutOfTheFolder) {
  const test::TempFolder profile;
  EXPECT_THROW(put_on_shelf({"../out", {}}, profile.path()), SettingError);
  EXPECT_TRUE(std::filesystem::is_empty(profile.path()));
}

}  // namespace
}  // namespace linefall::client::app
