#include "common/config/preset_files.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/resource.h>

#include <csignal>
#include <fstream>
#include <random>

#include "common/rules/settings.hpp"

namespace linefall {
namespace {

namespace fs = std::filesystem;

auto refuses_with(const std::string& cause) {
  return testing::ThrowsMessage<SettingError>(testing::HasSubstr(cause));
}

// While it lives, no file of this process can grow past `bytes`, as on a full disk.
class FileSizeLimit {
 public:
  explicit FileSizeLimit(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    getrlimit(RLIMIT_FSIZE, &former_);
    const rlimit limit{bytes, former_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &limit);
  }
  ~FileSizeLimit() {
    setrlimit(RLIMIT_FSIZE, &former_);
    std::signal(SIGXFSZ, handler_);
  }

 private:
  void (*handler_)(int);
  rlimit former_{};
};

class PresetFiles : public testing::Test {
 protected:
  void SetUp() override { fs::create_directories(folder); }
  void TearDown() override { fs::remove_all(folder); }

  fs::path write(const std::string& name, const std::string& text) const {
    std::ofstream(folder / name) << text;
    return folder / name;
  }
  auto file_count() const { return std::distance(fs::directory_iterator(folder), {}); }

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

TEST_F(PresetFiles, SavingMakesTheFolderAndLoadsBack) {
  const Preset preset{"zoë's", preset_named("classic").rules};
  save_preset(preset, folder / "new");
  EXPECT_EQ(load_preset(folder / "new" / "zoë's.toml"), preset);
}

TEST_F(PresetFiles, SavingReplacesAFileOfAnotherLetterCase) {
  write("Blitz.toml", "");
  const Preset preset{"blitz", {.hold = false}};
  save_preset(preset, folder);
  EXPECT_EQ(load_presets(folder), std::vector{preset});
}

TEST_F(PresetFiles, ANameCannotLeadOutOfTheFolder) {
  for (const char* name : {"../up", "a/b", "a\\b", ".hidden", " .hidden", ""}) {
    EXPECT_THAT([&] { save_preset({name, {}}, folder / "inner"); }, refuses_with("preset's name"));
  }
  EXPECT_EQ(file_count(), 0);
}

TEST_F(PresetFiles, ASaveThatFailsHalfWayKeepsTheLastGoodFile) {
  const Preset good{"mine", {.previews = 2}};
  save_preset(good, folder);
  const auto save_on_a_full_disk = [&] {
    const FileSizeLimit limit(200);
    save_preset({"mine", {.previews = 3}}, folder);
  };
  EXPECT_THAT(save_on_a_full_disk, refuses_with("mine.toml: cannot be saved"));
  EXPECT_EQ(load_presets(folder), std::vector{good});
  EXPECT_EQ(file_count(), 1);
}

}  // namespace
}  // namespace linefall
