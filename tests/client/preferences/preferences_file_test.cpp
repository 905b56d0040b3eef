#include "client/app/settings_file.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <fstream>
#include <iterator>

#include "tests/support/temp_folder.hpp"

namespace linefall::client {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

SettingsDocument parsed(std::string_view text) { return settings_from_toml(text, "f"); }

// As on a full disk, a write stops part of the way.
class FileSizeLimit {
 public:
  explicit FileSizeLimit(rlim_t bytes) : former_handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    getrlimit(RLIMIT_FSIZE, &former_);
    const rlimit limit{bytes, former_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &limit);
  }
  ~FileSizeLimit() {
    setrlimit(RLIMIT_FSIZE, &former_);
    std::signal(SIGXFSZ, former_handler_);
  }

 private:
  rlimit former_{};
  void (*former_handler_)(int);
};

std::vector<std::string> english_of(const std::vector<Message>& messages) {
  std::vector<std::string> texts(messages.size());
  std::ranges::transform(messages, texts.begin(), &Message::text);
  return texts;
}

TEST(SettingsFile, EveryPreferenceAndEveryKeySurvivesASave) {
  Preferences changed{.name = "桜 \"Zoë\" \\",
                      .server = "[::1]:7000",
                      .recent_servers = {"[::1]:7000", "桜.example", "a\"b"}};
  for (const Preference& preference : all_preferences()) {
    if (preference.text != nullptr) continue;
    const Setting& range = preference.setting;
    preference.set(changed, preference.get(changed) == range.max ? range.min : range.max);
  }
  for (int index = 0; index <= static_cast<int>(Key::pad_look_press); ++index) {
    const auto key = static_cast<Key>(index);
    if (is_bindable(key)) flat_key_map().bind(key, Action::hold, changed.handling);
  }
  changed.handling.pit_bindings = {{Key::numpad_8, Action::back}};
  for (const BindableCommand& row : pit_key_map().commands)
    pit_key_map().bind(static_cast<Key>(row.command), row.command, changed.handling);

  const test::TempFolder folder;
  save_settings({}, changed, folder.path() / "new");
  const SettingsDocument read = read_settings(folder.path() / "new");
  EXPECT_EQ(read.preferences, changed);
  EXPECT_THAT(read.faults, IsEmpty());
  EXPECT_THAT(read.warnings, IsEmpty());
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

TEST(SettingsFile, UnknownEntriesAreReportedAndKeptInTheirTables) {
  const test::TempFolder profile;
  profile.write(
      "settings.toml",
      "Scale = 1.5\n[keys]\ntaunt = ['g']\n[skin.cells]\nround = true\n[[pads]]\nid = 1\n");
  EXPECT_THAT(english_of(read_settings(profile.path()).warnings),
              ::testing::Contains(HasSubstr(":3: unknown setting \"taunt\"")));
  EXPECT_EQ(save_settings({}, {.volume = 1}, profile.path()), std::nullopt);

  const SettingsDocument read = read_settings(profile.path());
  EXPECT_EQ(read.preferences, Preferences{.volume = 1});
  EXPECT_EQ(read.warnings.size(), 4);
  EXPECT_THAT(read.unknown.at(""), HasSubstr("Scale = 1.5"));
  EXPECT_THAT(read.unknown.at(""), HasSubstr("skin = { cells = { round = true } }"));
  EXPECT_THAT(read.unknown.at("keys"), HasSubstr("taunt"));
}

TEST(SettingsFile, ASaveKeepsWhatWasEditedByHandMeanwhile) {
  const test::TempFolder profile;
  profile.write("settings.toml", "bot_level = 5\n");
  save_settings({}, {.volume = 1}, profile.path());
  EXPECT_EQ(read_settings(profile.path()).preferences, (Preferences{.volume = 1, .bot_level = 5}));
}

TEST(SettingsFile, EachFileWithFaultsIsCopiedBeforeItIsReplaced) {
  const test::TempFolder profile;
  for (const char* text : {"name = \"An", "volume = 700"}) {
    profile.write("settings.toml", text);
    const auto copy = save_settings({}, {.volume = 1}, profile.path());
    EXPECT_EQ(profile.read(copy.value().filename().string()), text);
  }
  EXPECT_EQ(profile.read("settings-faulty-1.toml"), "name = \"An");
}

TEST(SettingsFile, ASaveThatFailsHalfWayLeavesTheLastGoodFile) {
  const test::TempFolder profile;
  save_settings({}, {.volume = 1}, profile.path());
  {
    const FileSizeLimit limit(100);
    EXPECT_THROW(save_settings({}, {.volume = 2}, profile.path()), SettingError);
  }
  EXPECT_EQ(read_settings(profile.path()).preferences.volume, 1);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(profile.path()), {}), 1);
}

TEST(SettingsFile, TheManualListsEverySettingAndKey) {
  std::ifstream file(LINEFALL_TEST_DATA "/../../docs/settings.md");
  const std::string manual(std::istreambuf_iterator<char>(file), {});
  for (const Preference& preference : all_preferences()) {
    const std::string row = "| `" + std::string(preference.setting.name) + "` | " +
                            preference.range_text() + " | " + preference.text_in({}) + " | " +
                            std::string(preference.setting.description) + " |";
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
