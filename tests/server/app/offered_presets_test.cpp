#include "server/app/offered_presets.hpp"

#include <gmock/gmock.h>

#include "common/config/preset_files.hpp"
#include "server/net/server.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/temp_folder.hpp"

namespace linefall::server {
namespace {

void expect_refusal(const Config& config, const std::string& complaint) {
  EXPECT_THAT([&] { offered_presets(config); },
              testing::ThrowsMessage<ConfigError>(testing::HasSubstr(complaint)));
}

TEST(OfferedPresets, ComeFromTheDataFolderUnlessAnotherIsNamed) {
  const test::TempFolder data;
  EXPECT_EQ(offered_presets({.data_dir = data.path()}), built_in_presets());

  std::filesystem::create_directory(data.path() / "presets");
  data.write("presets/Blitz.toml", "\xEF\xBB\xBFpreset = 'league'\r\ngravity = 20\r\n");
  const std::vector<Preset> presets = offered_presets({.data_dir = data.path()});
  ASSERT_EQ(presets.size(), built_in_presets().size() + 1);
  EXPECT_EQ(presets.back().name, "blitz");
  EXPECT_EQ(presets.back().rules.gravity, 20 * one_whole);

  const test::TempFolder empty;
  EXPECT_EQ(offered_presets({.data_dir = data.path(), .presets = empty.path()}),
            built_in_presets());
}

TEST(OfferedPresets, RefuseAMissingFolderABadFileAndABuiltInName) {
  const test::TempFolder folder;
  expect_refusal({.presets = folder.path() / "missing"}, "cannot read presets from");
  folder.write("League.toml", "previews = 7");
  expect_refusal({.presets = folder.path()}, "League.toml:1: previews must be 0 to 6");
  folder.write("League.toml", "previews = 6");
  expect_refusal({.presets = folder.path()}, "\"league\" is the name of a built-in preset");
}

TEST(OfferedPresets, AreLimitedSoThatWelcomeFits) {
  const test::TempFolder folder;
  std::string long_name;
  for (int length = 4; length < max_preset_name_characters; ++length) long_name += "👍🏽";
  for (std::size_t made = 0; made < max_presets; ++made) {
    folder.write(long_name + std::to_string(made) + ".toml", "");
  }
  Policy policy{.presets = offered_presets({.presets = folder.path()})};
  for (const Preset& preset : policy.presets) policy.rated_presets.insert(preset.name);
  const Server server({.policy = policy});
  test::RawClient client(to_string(server.address()));
  client.say_hello("ann");
  EXPECT_LT(client.await(v1::ServerMessage::kWelcome).ByteSizeLong(), max_server_frame_bytes / 4);

  folder.write("one more.toml", "");
  expect_refusal({.presets = folder.path()}, "at most 100 presets, not 101");
}

}  // namespace
}  // namespace linefall::server
