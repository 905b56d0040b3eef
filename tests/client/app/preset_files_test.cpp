#include "client/app/preset_files.hpp"

#include <gmock/gmock.h>

#include "client/desktop/file_storage.hpp"
#include "common/config/preset_files.hpp"
#include "common/rules/settings.hpp"
#include "tests/client/app/file_size_limit.hpp"
#include "tests/support/temp_folder.hpp"

namespace linefall::client::app {
namespace {

struct OwnPresetFiles : testing::Test {
  static auto refuses_with(const std::string& cause) {
    return testing::ThrowsMessage<SettingError>(testing::HasSubstr(cause));
  }

  test::TempFolder profile;
  FileStorage storage{profile.path()};
  std::filesystem::path folder = profile.path() / "presets";
};

TEST_F(OwnPresetFiles, ANewProfileHasNoPresetsAndNoProblem) {
  const OwnPresets own = read_own_presets(storage);
  EXPECT_TRUE(own.presets.empty());
  EXPECT_EQ(own.problem.text, "");
}

TEST_F(OwnPresetFiles, ABrokenFileIsNamedAndTheRestStillLoad) {
  const Preset blitz{"速い blitz", {.flash_ticks = 3}};
  save_preset(blitz, storage);
  profile.write("presets/bad.toml", "version = 1\nflash_ticks = 999\n");
  const OwnPresets own = read_own_presets(storage);
  EXPECT_EQ(own.presets, std::vector{blitz});
  EXPECT_THAT(own.problem.text, ::testing::ContainsRegex("bad.toml.*flash_ticks must be 0 to 120"));
}

TEST_F(OwnPresetFiles, SavingMakesTheFolderAndLoadsBack) {
  const Preset preset{"zoë's", preset_named("classic").rules};
  save_preset(preset, storage);
  EXPECT_EQ(load_preset(folder / "zoë's.toml"), preset);
}

TEST_F(OwnPresetFiles, SavingReplacesAFileOfAnotherLetterCase) {
  create_directory(folder);
  profile.write("presets/Blitz.toml", "");
  const Preset preset{"blitz", {.hold = false}};
  save_preset(preset, storage);
  EXPECT_EQ(load_presets(folder), std::vector{preset});
}

TEST_F(OwnPresetFiles, ANameCannotLeadOutOfTheFolder) {
  for (const char* name : {"../up", "a/b", "a\\b", ".hidden", " .hidden", ""}) {
    EXPECT_THAT([&] { save_preset({name, {}}, storage); }, refuses_with("preset's name"));
  }
  EXPECT_TRUE(std::filesystem::is_empty(profile.path()));
}

#ifndef _WIN32  // It has no limit on the size of files.
TEST_F(OwnPresetFiles, ASaveThatFailsHalfWayKeepsTheLastGoodFile) {
  const Preset good{"mine", {.previews = 2}};
  save_preset(good, storage);
  const auto save_on_a_full_disk = [&] {
    const test::FileSizeLimit limit(200);
    save_preset({"mine", {.previews = 3}}, storage);
  };
  EXPECT_THAT(save_on_a_full_disk, refuses_with("mine.toml: cannot be saved"));
  EXPECT_EQ(load_presets(folder), std::vector{good});
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder), {}), 1);
}
#endif

}  // namespace
}  // namespace linefall::client::app
