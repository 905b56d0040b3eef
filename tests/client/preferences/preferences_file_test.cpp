#include "client/preferences/preferences_toml.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <iterator>

namespace linefall::client {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

SettingsDocument parsed(std::string_view text) { return settings_from_toml(text, "f"); }

std::vector<std::string> english_of(const std::vector<Message>& messages) {
  std::vector<std::string> texts(messages.size());
  std::ranges::transform(messages, texts.begin(), &Message::text);
  return texts;
}

TEST(SettingsFile, AHandEditReadsLikeACleanFile) {
  const SettingsDocument read = parsed(
      "\xEF\xBB\xBFVersion = 1\r\nShift_Delay_MS = 90\r\nTHEME = 'Sheet'\r\nvolume = \"20\"\r\n"
      "reduce_motion = \"True\"\r\n[Keys]\r\nHold = \"Left_Shift\"\r\n");
  Preferences expected{.handling = {.shift_delay = 90ms},
                       .theme = ThemeName::sheet,
                       .reduce_motion = true,
                       .volume = 20};
  flat_key_map().unbind(Action::hold, expected.handling);
  expected.handling.bindings[Key::left_shift] = Action::hold;
  EXPECT_THAT(read.faults, IsEmpty());
  EXPECT_EQ(read.preferences, expected);
}

TEST(SettingsFile, ABadValueIsNamedWithItsLineAndCostsOnlyItself) {
  const SettingsDocument read = parsed("volume = 5\nshift_delay_ms = 0\n");
  EXPECT_THAT(english_of(read.faults),
              ElementsAre("f:2: shift_delay_ms must be 10 to 500, not \"0\""));
  EXPECT_EQ(read.preferences, Preferences{.volume = 5});
}

TEST(SettingsFile, EachKindOfFaultSaysWhatIsWrongAndLeavesTheDefaults) {
  for (const auto& [text, message] : std::map<std::string, std::string>{
           {"volume = 5\nname = \"An", "f:2: not valid TOML"},
           {"volume = 5\nversion = 2", "f:2: version must be 1"},
           {"name = ' '", "f:1: name"},
           {"name = [1]", "f:1: name must be text"},
           {"volume = 70\nVolume = 70", "is set twice"},
           {"volume = 70\r\nname = Ann Lee\r\n", "f:2: not valid TOML: if the value is text, put"},
           {"server = 10.0.0.1:7000", "put it in \"quotes\""},
           {"[keys]\nhold = [c, v]  # It's mine.", "put it in \"quotes\""},
           {"recent_servers = 'a'", "f:1: recent_servers must be a list"},
           {"recent_servers = ['a', 1]", "f:1: recent_servers must be a list"},
           {"recent_servers = ['1', '2', '3', '4', '5', '6', '7', '8', '9']", "at most 8"},
           {"recent_servers = ['a', '']", "f:1: an address in recent_servers must not be empty"},
           {"interface_scale = 0", "f:1: interface_scale must be 60 to 100"},
           {"frame_limit = 1", "f:1: frame_limit must be"},
           {"shift_repeat_ms = 16.7", "f:1: shift_repeat_ms must be a whole number, 0 to 200"},
           {"\xFF\xFEv", "f:1: the file is UTF-16: save it as UTF-8"},
           {"[keys]\nhold = ['c', 'pad_left_bumper', 'pad_right_bumper']\nretry = 'c'",
            "f:3: retry and hold are both bound"},
           {"keys = 3", "f:1: keys must be a table"},
           {"[keys]\nhold = ['v', 'escape']", "f:2: hold cannot be bound to \"escape\""},
           {"[pit_keys]\nhold = 'shfit'", "f:2: hold cannot be bound to \"shfit\""},
           {"[keys]\ncw = ['up', 'x', 'pad_b']\nhold = 'x'", "f:3: hold and cw are both bound"}}) {
    const SettingsDocument read = parsed(text);
    EXPECT_THAT(english_of(read.faults), ElementsAre(HasSubstr(message)));
    EXPECT_EQ(read.preferences, Preferences{}) << text;
  }
}

TEST(SettingsFile, NoKeyIsBothAnActionAndACommand) {
  const Handling swapped =
      parsed("[keys]\nhold = 'r'\npause = 'z'\n[pit_keys]\nview_top = 'w'\ncw = 'f'")
          .preferences.handling;
  EXPECT_EQ(swapped.commands.at(Key::z), MatchCommand::pause);
  for (const Handling& handling : {Handling{}, swapped}) {
    for (const KeyMap& map : all_key_maps()) {
      for (const auto& [key, command] : handling.*map.command_keys)
        EXPECT_FALSE((handling.*map.bindings).contains(key)) << name_of(key);
    }
  }
}

TEST(SettingsFile, ASettingAddedUnderATableIsToldWhereToGo) {
  EXPECT_THAT(english_of(parsed("[keys]\nVolume = 5").warnings),
              ElementsAre("f:2: volume does nothing here: move it above the first [table]"));
}

TEST(SettingsFile, QuotesAreNotSuggestedForOtherSlips) {
  for (const char* text : {"volume = 1\nvolume = 2", "volume =", "volume", "name = 'An", "[keys"}) {
    EXPECT_THAT(english_of(parsed(text).faults), ElementsAre(::testing::Not(HasSubstr("quotes"))))
        << text;
  }
}

TEST(SettingsFile, TheManualListsEverySettingAndKey) {
  std::ifstream file(LINEFALL_TEST_DATA "/../../docs/settings.md");
  const std::string manual(std::istreambuf_iterator<char>(file), {});
  for (const Preference& preference : all_preferences()) {
    const std::string start = "| `" + std::string(preference.setting.name) + "` | ";
    const std::string end =
        " | " + preference.text_in({}) + " | " + std::string(preference.setting.description) + " |";
    // A new language needs no change but its own file.
    std::string row = preference.setting.name == "language" ? "" : start + preference.range_text();
    row += end;
    EXPECT_NE(manual.find(row), std::string::npos) << row;
  }
  for (const KeyMap& map : all_key_maps()) {
    for (const KeyRow& row : map.rows())
      EXPECT_NE(manual.find("`" + std::string(row.name) + "`"), std::string::npos) << row.name;
  }
  for (int index = static_cast<int>(Key::numpad_plus);
       index <= static_cast<int>(Key::pad_look_press); ++index) {
    const std::string name = "`" + std::string(name_of(static_cast<Key>(index))) + "`";
    EXPECT_NE(manual.find(name), std::string::npos) << name;
  }
}

}  // namespace
}  // namespace linefall::client
