#include "common/rules/settings.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fstream>

#include "common/rules/presets.hpp"

namespace linefall {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::string error_of_setting(std::string_view name, std::string_view value) {
  Rules rules;
  try {
    change_setting(rules, name, value);
  } catch (const SettingError& error) {
    return error.what();
  }
  return "";
}

TEST(Settings, EachReadsBackWhatItWritesAtBothEndsOfItsRange) {
  for (const Setting& setting : all_settings()) {
    for (const int value : {setting.min, setting.max}) {
      Rules rules;
      change_setting(rules, setting.name, setting.text_of(value));
      EXPECT_EQ(setting.get(rules), value) << setting.name;
    }
  }
}

TEST(Settings, NoTwoShareAField) {
  for (const Setting& changed : all_settings()) {
    Rules rules;
    changed.set(rules, changed.get(rules) == changed.max ? changed.min : changed.max);
    for (const Setting& other : all_settings()) {
      EXPECT_EQ(other.get(rules) != other.get({}), &other == &changed) << other.name;
    }
  }
}

TEST(Settings, AcceptOtherSpellings) {
  Rules rules;
  change_setting(rules, "Kicks", "SRS");
  change_setting(rules, "gravity", ".0250");
  change_setting(rules, "attack_multiplier", "2");
  change_setting(rules, "flash_ticks", "7.0");
  change_setting(rules, "piece_ticks", "0");
  EXPECT_EQ(rules, (Rules{.flash_ticks = 7,
                          .kicks = Kicks::srs,
                          .gravity = 25,
                          .piece_ticks = 0,
                          .attack_multiplier = 2000}));
}

TEST(Settings, AnErrorNamesTheSettingItsRangeAndTheValue) {
  EXPECT_EQ(error_of_setting("previews", "7"), "previews must be 0 to 6, not \"7\"");
  EXPECT_EQ(error_of_setting("piece_ticks", "29"),
            "piece_ticks must be 0 (off) or 30 to 7200, not \"29\"");
  EXPECT_EQ(error_of_setting("spins", "all"),
            "spins must be one of none, t, all-mini, not \"all\"");
  EXPECT_THAT(error_of_setting("gravty", "1"), HasSubstr("unknown setting \"gravty\""));
  EXPECT_THAT(error_of_setting("hold", "\x1B[2J"), HasSubstr("not \"?[2J\""));
}

TEST(Settings, RefuseWhatIsNotPlainlyANumberInRange) {
  for (const char* text : {"", ".", "-0", "-1", "1,5", "1.2.3", "1e3", "0.0001", "1200.001", "1 ",
                           "nan", "99999999999999999999"}) {
    EXPECT_THAT(error_of_setting("gravity", text), HasSubstr("gravity must be")) << text;
  }
  EXPECT_THAT(error_of_setting("previews", "1.5"), HasSubstr("previews must be"));
}

TEST(Settings, ThatDoNotGoTogetherAreRefused) {
  EXPECT_THAT([] { check_consistent({.kicks = Kicks::walls}); },
              ThrowsMessage<SettingError>(HasSubstr("in the flat game")));
}

TEST(Presets, AreAllWithinRange) {
  for (const Preset& preset : built_in_presets()) {
    EXPECT_NO_THROW(check_consistent(preset.rules)) << preset.name;
    for (const Setting& setting : all_settings()) {
      EXPECT_TRUE(setting.allows(setting.get(preset.rules))) << preset.name << " " << setting.name;
    }
  }
}

TEST(Presets, AreFoundInAnyCaseAndListedForAWrongName) {
  EXPECT_EQ(preset_named("LEAGUE").name, "league");
  EXPECT_THAT([] { preset_named("nes"); },
              ThrowsMessage<SettingError>(HasSubstr("standard, league, royale, classic")));
}

TEST(RulesPage, ListsEverySettingWithItsRangeAndItsValueInEachFlatPreset) {
  std::ifstream page(LINEFALL_TEST_DATA "/../../docs/rules.md");
  std::vector<std::string> lines;
  for (std::string line; std::getline(page, line);) lines.push_back(line);
  for (const Setting& setting : all_settings()) {
    std::string row = "| `" + std::string(setting.name) + "` | " + setting.range_text() + " | ";
    for (const Preset& preset : built_in_presets()) {
      if (!preset.rules.is_pit()) row += setting.text_of(setting.get(preset.rules)) + " | ";
    }
    EXPECT_TRUE(std::ranges::any_of(lines, [&](const auto& line) { return line.starts_with(row); }))
        << "docs/rules.md needs the row " << row << setting.description << " |";
  }
}

}  // namespace
}  // namespace linefall
