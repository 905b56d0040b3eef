#include <gmock/gmock.h>

#include <numeric>
#include <utility>

#include "client/gfx/glyph_atlas.hpp"
#include "client/gfx/text_layout.hpp"

namespace linefall::client {
namespace {

std::u32string shown_text(const Label& label) {
  std::u32string text;
  for (const PlacedGlyph& placed : typeset(label, Fonts{}).glyphs) text += placed.glyph.code_point;
  return text;
}

TEST(Fonts, CoverLatinChineseJapaneseAndKorean) {
  const Fonts fonts;
  for (const char32_t point : std::u32string(U"Zoë←→↑↓…·“”方块さくらカナ한글")) {
    EXPECT_TRUE(fonts.has(point)) << static_cast<int>(point);
  }
}

TEST(Fonts, JapaneseIsHeavierInBold) {
  Fonts fonts;
  const auto ink_in = [&](Weight weight) {
    const GlyphImage image = fonts.rasterise({U'設', 14, weight});
    return std::accumulate(image.coverage.begin(), image.coverage.end(), 0);
  };
  EXPECT_GT(ink_in(Weight::bold), ink_in(Weight::regular));
}

TEST(Typeset, ALongNameEndsInAnEllipsis) {
  EXPECT_EQ(shown_text({{0, 0, 45, 20}, "さくらさくらさくら", {.size = 10}}), U"さくら…");
}

// The box is `width` full-width characters across.
std::vector<std::u32string> lines_of(const std::string& text, int width) {
  const Label label{{0, 0, width * 10, 200}, text, {.size = 10, .wraps = true}};
  std::vector<std::u32string> lines;
  int baseline = -1;
  for (const PlacedGlyph& placed : typeset(label, Fonts{}).glyphs) {
    if (std::exchange(baseline, placed.baseline) != placed.baseline) lines.emplace_back();
    lines.back() += placed.glyph.code_point;
  }
  return lines;
}

TEST(Typeset, JapaneseFillsItsLinesWhetherOrNotItHasSpaces) {
  EXPECT_THAT(lines_of("あいうえおかき", 4), ::testing::ElementsAre(U"あいうえ", U"おかき"));
  EXPECT_THAT(lines_of("あ いうえおか", 4), ::testing::ElementsAre(U"あ いう", U"えおか"));
}

TEST(Typeset, NoLineStartsWithAClosingMarkOrEndsWithAnOpeningOne) {
  EXPECT_THAT(lines_of("あいうえ。お", 4), ::testing::ElementsAre(U"あいう", U"え。お"));
  EXPECT_THAT(lines_of("あいうえ）、", 4), ::testing::ElementsAre(U"あいう", U"え）、"));
  EXPECT_THAT(lines_of("あいう「え」", 4), ::testing::ElementsAre(U"あいう", U"「え」"));
}

TEST(Typeset, ALatinWordInJapaneseStaysWhole) {
  EXPECT_THAT(lines_of("あいうEnterで", 4), ::testing::ElementsAre(U"あいう", U"Enterで"));
}

TEST(Typeset, TextBeingTypedKeepsItsEndInView) {
  EXPECT_EQ(shown_text({{0, 0, 45, 20}, "あいうえおかき", {.size = 10, .has_caret = true}}),
            U"…おかき");
}

TEST(Typeset, ControlCharactersAndBrokenBytesShowAsReplacements) {
  EXPECT_EQ(shown_text({{0, 0, 400, 20}, "a\x1b\xff", {.size = 10}}), U"a\uFFFD\uFFFD");
}

TEST(Typeset, DigitsThatChangeKeepTheirWidth) {
  const Fonts fonts;
  const auto end_of = [&](const char* text) {
    return typeset({{0, 0, 400, 40}, text, {.size = 30, .even_digits = true}}, fonts)
        .glyphs.back()
        .x;
  };
  EXPECT_EQ(end_of("111 ms"), end_of("408 ms"));
}

TEST(GlyphAtlas, StartsAfreshWhenResizingHasFilledIt) {
  GlyphAtlas atlas;
  for (int size = 200; size < 260; ++size) {
    const std::vector<Label> labels{{{0, 0, 4000, 400}, "Linefall", {.size = size}}};
    for (const Sprite& sprite : atlas.sprites_of(labels)) ASSERT_FALSE(sprite.source.empty());
  }
}

TEST(Typeset, ACutNeverPartsALetterFromItsMarks) {
  std::string text;
  for (int count = 0; count < 20; ++count) text += "e\u0301";
  for (int width = 20; width < 40; ++width) {
    EXPECT_TRUE(shown_text({{0, 0, width, 20}, text, {.size = 10}}).ends_with(U"\u0301…"));
    EXPECT_TRUE(
        shown_text({{0, 0, width, 20}, text, {.size = 10, .has_caret = true}}).starts_with(U"…e"));
  }
}

// Work that grew with the square of the length would take hours.
TEST(Typeset, AHugeTextIsShortenedTypedAndWrapped) {
  std::string text;
  for (int count = 0; count < 200'000; ++count) text += "あ";
  EXPECT_EQ(shown_text({{0, 0, 45, 20}, text, {.size = 10}}), U"あああ…");
  EXPECT_EQ(shown_text({{0, 0, 45, 20}, text, {.size = 10, .has_caret = true}}), U"…あああ");
  EXPECT_EQ(shown_text({{0, 0, 1'500'000, 28}, text, {.size = 10, .wraps = true}}).size(), 200'000);
}

}  // namespace
}  // namespace linefall::client
