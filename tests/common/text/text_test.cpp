#include "common/text/text.hpp"

#include <gmock/gmock.h>

namespace linefall {
namespace {

std::string refusal_of(std::string_view text, int max_characters = 24) {
  try {
    clean_text(text, max_characters, "a name");
  } catch (const TextError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(CleanText, ComposesAndTidiesSpaces) {
  EXPECT_EQ(clean_text("  Zoe\u0308 \u3000 Smith\u00A0", 24, "a name"), "Zoë Smith");
}

TEST(CleanText, CountsWhatAReaderTakesForCharacters) {
  const std::string family = "👩\u200D👩\u200D👧";
  EXPECT_EQ(clean_text(family + "🇯🇵あ", 3, "a name"), family + "🇯🇵あ");
  EXPECT_EQ(refusal_of("あいうえ", 3), "a name may have at most 3 characters, not 4");
}

TEST(CleanText, NamesWhyItRefuses) {
  EXPECT_EQ(refusal_of("Zo\xC3"), "a name is not valid UTF-8");
  EXPECT_EQ(refusal_of("\xED\xA0\x80"), "a name is not valid UTF-8");
  for (const std::string_view text : {"", "   ", "\u200B", " \u200D \u3164"}) {
    EXPECT_EQ(refusal_of(text), "a name must not be empty");
  }
  for (const char32_t control : {0x0, 0x9, 0xA, 0x1B, 0x7F, 0x9B, 0x2028, 0x202E, 0x2066}) {
    EXPECT_EQ(refusal_of(to_utf8(std::u32string{U'a', control, U'b'})),
              "a name must not hold control characters");
  }
  EXPECT_EQ(refusal_of(to_utf8(U"x" + std::u32string(20, U'\u0301'))),
            "a name has too many marks on one character");
}

TEST(CleanText, RefusesBulkBeforeLookingAnyCloser) {
  std::u32string towers;
  for (int count = 0; count < 24; ++count) towers += U"x" + std::u32string(9, U'\u0316');
  EXPECT_EQ(refusal_of(to_utf8(towers) + "\u0316"), "a name may have at most 240 bytes, not 458");
  EXPECT_EQ(refusal_of(std::string(999, 'x') + "\xFF"),
            "a name may have at most 24 characters, not 1000");
}

TEST(ComparisonKey, IgnoresCaseWidthAndInvisibles) {
  EXPECT_EQ(comparison_key("Straße"), comparison_key("ＳＴＲＡ\u200BSSE"));
  EXPECT_NE(comparison_key("Zoe"), comparison_key("Zoë"));
}

TEST(FirstCharacters, NeverSplitsOne) {
  EXPECT_EQ(first_characters("Zoe\u0308y", 3), "Zoe\u0308");
  EXPECT_EQ(first_characters("Zoe\u0308", 2), "Zo");
  EXPECT_EQ(first_characters("🇯🇵🇫🇷", 1), "🇯🇵");
  EXPECT_EQ(first_characters("ab", 5), "ab");
  EXPECT_EQ(first_characters("", -1), "");
}

TEST(Printable, DisarmsEscapesAndBrokenBytes) {
  EXPECT_EQ(printable("a\x1B[2J\n\xFFあ"), "a\uFFFD[2J\uFFFD\uFFFDあ");
}

TEST(TerminalWidth, CountsWideAndCombiningCharacters) { EXPECT_EQ(terminal_width("あe\u0308"), 3); }

}  // namespace
}  // namespace linefall
