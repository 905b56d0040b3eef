#include "server/app/loaded_config.hpp"

#include <gmock/gmock.h>

#include "tests/support/temp_folder.hpp"

namespace linefall::server {
namespace {

class LoadingConfig : public testing::Test {
 protected:
  Policy policy_from(const std::string& toml,
                     const std::map<std::string_view, std::string>& flags = {}) const {
    return load_config(
               ConfigSources{folder.write("a.toml", "data_dir = '.'\n" + toml), flags}.read())
        .policy;
  }

  void expect_refused(const std::string& toml, const std::string& cause) const {
    EXPECT_THAT([&] { policy_from(toml); },
                testing::ThrowsMessage<ConfigError>(testing::HasSubstr(cause)));
  }

  test::TempFolder folder;
};

TEST_F(LoadingConfig, ReadsAPasswordFileHoweverItWasSaved) {
  for (const char* text :
       {"Open #é", "Open #é\n", "\xEF\xBB\xBFOpen #é\r\n", "\nOpen #e\u0301 \t\n\n"}) {
    folder.write("secret", text);
    EXPECT_EQ(policy_from("password_file = 'secret'").password, "Open #é");
  }
}

TEST_F(LoadingConfig, NeverTakesABadPasswordFileForNoPassword) {
  expect_refused("password_file = 'secret'", "secret: No such file");
  expect_refused("password_file = 'secret'\npassword = 'x'", "not both");
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "holds no password"},
      {"\xEF\xBB\xBF \r\n", "holds no password"},
      {"\u200B", "secret: the password"},
      {"one\ntwo\n", "only one line"},
      {"\xFF\xFEx", "UTF-16"},
      {std::string(max_password_file_bytes + 1, 'x'), "at most 4096 bytes"}};
  for (const auto& [text, cause] : cases) {
    folder.write("secret", text);
    expect_refused("password_file = 'secret'", cause);
  }
}

TEST_F(LoadingConfig, OffersDownloadsFromTheDataFolderOrANamedOne) {
  EXPECT_EQ(policy_from("").downloads.lexically_normal(), folder.path() / "downloads");
  expect_refused("downloads = 'files'", "downloads: cannot offer");
  std::filesystem::create_directory(folder.path() / "files");
  EXPECT_EQ(policy_from("downloads = 'files'").downloads, folder.path() / "files");
  expect_refused("downloads = 'a.toml'", "it is not a folder");
  EXPECT_THAT(keys_that_need_restart({}, {.downloads = "files"}), testing::IsEmpty());
}

TEST_F(LoadingConfig, NeverOffersAFolderWithSecretsForDownload) {
  std::filesystem::create_directory(folder.path() / "files");
  folder.write("files/secret", "sesame");
  expect_refused("downloads = 'files/..'", "it is the data folder");
  expect_refused("downloads = 'files'\npassword_file = 'files/secret'", "password_file is in it");
  expect_refused("downloads = 'files'\ntls_key = 'files/secret'", "tls_key is in it");
  EXPECT_THAT([&] { load_config(read_config(folder.write("files/b.toml", "downloads = '.'"))); },
              testing::ThrowsMessage<ConfigError>(testing::HasSubstr("configuration file is in")));
}

TEST_F(LoadingConfig, RatesOnlyPresetsThatAreOffered) {
  using testing::ElementsAre;
  std::filesystem::create_directory(folder.path() / "presets");
  folder.write("presets/My Blitz.toml", "");
  folder.write("presets/fast, é.toml", "");
  EXPECT_THAT(policy_from("").rated_presets, ElementsAre("league", "pit", "standard"));
  EXPECT_THAT(policy_from("rated_presets = []").rated_presets, ElementsAre());
  EXPECT_THAT(policy_from("", {{"rated_presets", ","}}).rated_presets, ElementsAre());
  EXPECT_THAT(policy_from("rated_presets = ['Fast, é']").rated_presets, ElementsAre("fast, é"));
  EXPECT_THAT(policy_from("", {{"rated_presets", "PIT, my blitz"}}).rated_presets,
              ElementsAre("my blitz", "pit"));
  expect_refused("rated_presets = ['blitz']", "rated_presets: unknown preset \"blitz\"");
}

TEST_F(LoadingConfig, TakesKeysOnlyFromTheFileOrAFlag) {
  EXPECT_FALSE(policy_from("").keys_only);
  EXPECT_TRUE(policy_from("keys_only = true").keys_only);
  EXPECT_FALSE(policy_from("keys_only = true", {{"keys_only", "False"}}).keys_only);
}

}  // namespace
}  // namespace linefall::server
