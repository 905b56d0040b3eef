#include <gmock/gmock.h>

#include <numeric>
#include <set>
#include <utility>

#include "client/gfx/glyph_atlas.hpp"
#include "client/gfx/text_layout.hpp"

namespace linefall::client {
namespace {

std::u32string shown_text(const Label& label) {
  std::u32string text;
  for (const PlacedGlyph& placed : typeset(label).glyphs) text += placed.glyph.code_point;
  return text;
}

TEST(Fonts, CoverLatinChineseJapaneseAndKorean) {
  for (const char32_t point : std::u32string(U"Zoë←→↑↓…·“”方块さくらカナ한글")) {
    EXPECT_TRUE(has_glyph(point)) << static_cast<int>(point);
  }
}

TEST(Fonts, JapaneseIsHeavierInBold) {
  Fonts fonts;
  const auto ink_in = [&](Weight weight) {
    const GlyphImage image = fonts.rasterise({U'設', 14, weight});
    return std::accumulate(image.pixels.begin(), image.pixels.end(), 0,
                           [](int sum, Colour pixel) { return sum + pixel.alpha; });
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
  for (const PlacedGlyph& placed : typeset(label).glyphs) {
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

TEST(GlyphAtlas, ScrolledTextIsClippedToItsBox) {
  const std::vector<Label> labels{{{100, 0, 45, 20}, "あいうえおかき", {.size = 10, .scroll = 15}}};
  const std::vector<Sprite> sprites = GlyphAtlas().sprites_of(labels);
  EXPECT_EQ(sprites.front().target.x, 100);
  for (const Sprite& sprite : sprites)
    EXPECT_TRUE(sprite.target.empty() || labels[0].box.contains(sprite.target));
}

TEST(Emoji, EachIsOneGlyphWhateverItIsMadeOf) {
  std::set<std::u32string> pictures;
  for (const char* emoji : {"😀", "👍", "❤\uFE0F", "🇯🇵", "🇰🇷", "1\uFE0F\u20E3", "👩",
                            "👩‍👩‍👧", "🏳\uFE0F‍🌈", "⚡", "🥳"}) {
    const std::u32string shaped = shape_text(emoji);
    EXPECT_TRUE(shaped.size() == 1 && is_emoji(shaped[0])) << emoji;
    EXPECT_TRUE(pictures.insert(shaped).second) << emoji;
  }
}

TEST(Emoji, TonesJoinersAndSelectorsNeverShowByThemselves) {
  EXPECT_EQ(shape_text("👍🏽"), shape_text("👍"));
  EXPECT_EQ(shape_text("🐱\u200D🚀"), shape_text("🐱")) << "a sequence that has no picture";
  EXPECT_EQ(shape_text("a\u200Db\uFE0Fc🏽葛\U000E0100←1"), U"abc葛←1");
  EXPECT_EQ(shape_text("\U000F0001\U0010FFFD"), U"\uFFFD\uFFFD") << "private use picks no picture";
}

TEST(Emoji, KeepTheirOwnColours) {
  Fonts fonts;
  const GlyphImage heart = fonts.rasterise({shape_text("❤\uFE0F")[0], 16});
  const Colour middle = heart.pixels.at(heart.box.width * (heart.box.height + 1) / 2);
  EXPECT_TRUE(middle.red > 200 && middle.blue < 100 && middle.alpha > 200);
  EXPECT_EQ(heart.pixels.back().alpha, 0);
  const std::vector<Label> labels{{{0, 0, 99, 20}, "😀", {.size = 10, .colour = {1, 2, 3, 99}}}};
  EXPECT_EQ(GlyphAtlas().sprites_of(labels).at(0).colour, (Colour{255, 255, 255, 99}));
}

TEST(Typeset, ControlCharactersAndBrokenBytesShowAsReplacements) {
  EXPECT_EQ(shown_text({{0, 0, 400, 20}, "a\x1b\xff", {.size = 10}}), U"a\uFFFD\uFFFD");
}

TEST(Typeset, DigitsThatChangeKeepTheirWidth) {
  const auto end_of = [&](const char* text) {
    return typeset({{0, 0, 400, 40}, text, {.size = 30, .even_digits = true}}).glyphs.back().x;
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
  }
}

// Work that grew with the square of the length would take hours.
TEST(Typeset, AHugeTextIsShortenedTypedAndWrapped) {
  std::string text;
  for (int count = 0; count < 200'000; ++count) text += "あ";
  EXPECT_EQ(shown_text({{0, 0, 45, 20}, text, {.size = 10}}), U"あああ…");
  EXPECT_EQ(shown_text({{0, 0, 45, 20}, text, {.size = 10, .scroll = 1'000'002}}).size(), 5);
  EXPECT_EQ(shown_text({{0, 0, 1'500'000, 28}, text, {.size = 10, .wraps = true}}).size(), 200'000);
}

}  // namespace
}  // namespace linefall::client
