#include "client/language/phrases.hpp"

#include <fmt/args.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "client/gfx/fonts.hpp"
#include "client/language/pattern.hpp"
#include "client/preferences/preferences.hpp"
#include "common/text/text.hpp"
#include "tests/client/language/source_strings.hpp"

namespace linefall::client {
namespace {

void expect_row_for(std::string_view english) {
  if (std::ranges::count(all_phrases(), english, &Phrase::english) > 0) return;
  ADD_FAILURE() << "Add to client/language/phrases.cpp: {" << std::quoted(english) << ", \"\"},";
}

void expect_rows_for(std::string_view label, const Setting& setting) {
  expect_row_for(label);
  expect_row_for(setting.description);
  for (const std::string_view choice : setting.choices) expect_row_for(choice);
}

TEST(Phrases, HaveAllThatTheCodeSays) {
  int said = 0;
  for (const SourceString& literal : strings_in_sources()) {
    if (!literal.is_given_to_words) continue;
    expect_row_for(literal.text);
    ++said;
  }
  EXPECT_GT(said, 100) << "the sources were not read";
}

TEST(Phrases, HaveEverySettingPreferenceAndAction) {
  for (const Setting& setting : all_settings()) expect_rows_for(setting.name, setting);
  for (const Preference& preference : all_preferences()) {
    const std::string_view name = preference.setting.name;
    if (preference.place == Preference::Place::home) continue;  // Those have no row on a screen.
    expect_rows_for(name.substr(0, name.find("_ms")), preference.setting);
  }
  for (const KeyMap& map : all_key_maps()) {
    for (const KeyRow& row : map.rows()) expect_row_for(row.label);
  }
}

TEST(Phrases, AreAllStillInTheSources) {
  // The first five are the system's words.
  std::set<std::string> literals{"Connection refused", "Connection reset by peer",
                                 "Network is unreachable", "Address already in use",
                                 "Host not found (authoritative)"};
  std::string all_text;
  for (const SourceString& literal : strings_in_sources()) {
    literals.insert(literal.text);
    all_text += literal.text + '\n';
  }
  for (const Phrase& phrase : all_phrases()) {
    const std::string key(phrase.english);
    const auto pattern = Pattern::in(phrase.english);
    if (!pattern) {
      EXPECT_TRUE(literals.contains(key) || literals.contains(key + "_ms")) << "Unused: " << key;
      continue;
    }
    // A message may be joined from several literals, so only its longest piece is looked for.
    const std::string_view longest =
        std::ranges::max(pattern->fixed(), {}, [](std::string_view piece) { return piece.size(); });
    const std::string_view piece = longest.substr(0, longest.find(", not "));
    EXPECT_NE(all_text.find(piece), std::string::npos) << "Unused: " << key;
  }
}

TEST(Phrases, HaveOneRowEach) {
  std::set<std::string_view> keys;
  for (const Phrase& phrase : all_phrases()) {
    EXPECT_TRUE(keys.insert(phrase.english).second) << phrase.english;
  }
}

TEST(Phrases, ShowEachOfTheirValuesOnceInJapanese) {
  for (const auto& [english, japanese] : all_phrases()) {
    SCOPED_TRACE(english);
    // Control characters, which no phrase has, stand for the values.
    std::string marks;
    fmt::dynamic_format_arg_store<fmt::format_context> values;
    for (char mark = 1; mark <= std::ranges::count(english, '{'); ++mark) {
      marks += mark;
      values.push_back(std::string(1, mark));
    }
    const std::string shown = fmt::vformat(japanese, values);
    EXPECT_FALSE(shown.empty());
    for (const char mark : marks) EXPECT_EQ(std::ranges::count(shown, mark), 1);
  }
}

TEST(Phrases, HaveAGlyphForEveryCharacter) {
  const Fonts fonts;
  for (const Phrase& phrase : all_phrases()) {
    for (const std::string_view text : {phrase.english, phrase.japanese}) {
      for (const char32_t point : to_code_points(text)) {
        EXPECT_TRUE(fonts.has(point)) << to_utf8({&point, 1}) << " in " << text;
      }
    }
  }
}

}  // namespace
}  // namespace linefall::client
