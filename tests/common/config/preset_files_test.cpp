#include "common/config/preset_files.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fstream>
#include <random>

#include "common/rules/settings.hpp"

namespace linefall {
namespace {

namespace fs = std::filesystem;

auto refuses_with(const std::string& cause) {
  return testing::ThrowsMessage<SettingError>(testing::HasSubstr(cause));
}

class PresetFiles : public testing::Test {
 protected:
  void SetUp() override { fs::create_directories(folder); }
  void TearDown() override { fs::remove_all(folder); }

  fs::path write(const std::string& name, const std::string& text) const {
    std::ofstream(folder / name) << text;
    return folder / name;
  }

  const fs::path folder =
      fs::temp_directory_path() / ("linefall-presets-" + std::to_string(std::random_device{}()));
};

TEST_F(PresetFiles, AFolderGivesItsTomlFilesByLowerCaseName) {
  write("Slow.TOML", "gravity = 0.5");
  write("blitz.toml", "gravity = 20");
  write("notes.txt", "not a preset");
  write("._blitz.toml", "\x01\x02");
  EXPECT_EQ(load_presets(folder),
            (std::vector<Preset>{{"blitz", {.gravity = 20'000}}, {"slow", {.gravity = 500}}}));
  EXPECT_TRUE(load_presets(folder / "missing").empty());
}

TEST_F(PresetFiles, EachFaultNamesItsFile) {
  const fs::path wrong = write("wrong.toml", "previews = 9");
  const fs::path huge = write("huge.toml", std::string(max_preset_file_bytes + 1, '#'));
  const fs::path wordy = write(std::string(max_preset_name_characters + 1, 'a') + ".toml", "");
  EXPECT_THAT([&] { load_preset(wrong); }, refuses_with("wrong.toml:1: previews must be 0 to 6"));
  EXPECT_THAT([&] { load_preset(huge); },
              refuses_with("huge.toml: a preset file may have at most"));
  EXPECT_THAT([&] { load_preset(wordy); }, refuses_with("aaa.toml: a preset's name"));
  EXPECT_THAT([&] { load_preset(folder / "gone.toml"); }, refuses_with("gone.toml: No such file"));
  EXPECT_THAT([&] { load_presets(wrong); }, refuses_with("wrong.toml: Not a directory"));
}

TEST_F(PresetFiles, TwoFilesMayNotShareAName) {
  write("my blitz.toml", "");
  write("My  Blitz.toml", "");
  EXPECT_THAT([&] { load_presets(folder); }, refuses_with("two files name the preset my blitz"));
}

}  // namespace
}  // namespace linefall
