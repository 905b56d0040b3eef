#include "client/app/settings_sync.hpp"

#include <gmock/gmock.h>

#include <map>

#include "client/desktop/file_storage.hpp"
#include "tests/client/language/languages.hpp"
#include "tests/support/temp_folder.hpp"

namespace linefall::client::app {
namespace {

Message report_for(const std::string& file) {
  const test::TempFolder profile;
  profile.write("settings.toml", file);
  ui::Form form;
  FileStorage storage(profile.path());
  return SettingsSync(storage).load(form);
}

TEST(SettingsReport, SaysHowMuchOfTheFileWasLost) {
  EXPECT_THAT(report_for("volume = 700").text, ::testing::EndsWith("Using the default instead."));
  for (const char* file : {"volume = ", "version = 3", "\xFF\xFEv"})
    EXPECT_THAT(report_for(file).text, ::testing::EndsWith("Using the default for every setting."));
}

TEST(SettingsReport, IsTranslatedWhole) {
  for (const auto& [file, ending] : std::map<std::string, std::string>{
           {"shift_repeat_ms = 16.7\ntheme = 'color-blind'",
            "0～200の整数です。代わりに初期値を使います。（このファイルにはほかに1件あります）"},
           {"[keys]\nvolume = 1", "より上に移してください。そのまま残します。"},
           {"\xFF\xFEv", "UTF-8 で保存してください。すべての設定に初期値を使います。"}}) {
    const std::string shown = Words(japanese()).translate(report_for(file));
    EXPECT_THAT(shown, ::testing::EndsWith(ending));
    EXPECT_THAT(shown, ::testing::HasSubstr("settings.toml の"));
  }
}

}  // namespace
}  // namespace linefall::client::app
