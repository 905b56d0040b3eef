#include "client/controls/keyboard_layout.hpp"

#include <gmock/gmock.h>

#include "tests/client/controls/layouts.hpp"

namespace linefall::client {
namespace {

std::string labels_in(const KeyTexts& texts, const std::vector<Key>& keys) {
  std::string labels;
  for (const Key key : keys) labels += KeyboardLayout(texts).label_of(key) + ' ';
  return labels;
}

TEST(KeyboardLayout, LabelsAKeyAsItIsPrinted) {
  const std::vector keys{Key::z, Key::q, Key::digit_4, Key::semicolon, Key::minus, Key::space};
  EXPECT_EQ(labels_in({}, keys), "Z Q 4 ; - Space ");
  EXPECT_EQ(labels_in(french_keys(), keys), "W A 4 M ) Space ");
  EXPECT_EQ(labels_in(german_keys(), keys), "Y Q 4 Ö ß Space ");
  EXPECT_EQ(labels_in(russian_keys(), keys), "Я Й 4 Ж - Space ");
  EXPECT_EQ(labels_in(dvorak_keys(), keys), "; ' 4 S [ Space ");
}

TEST(KeyboardLayout, GivesNoLabelThatMisleadsOrCannotBeDrawn) {
  EXPECT_EQ(labels_in({{Key::i, {U'ı', U'I'}}, {Key::quote, {U'i', U'İ'}}}, {Key::i, Key::quote}),
            "ı İ ");
  EXPECT_EQ(labels_in({{Key::z, {U'ז'}}, {Key::x, {0x301}}}, {Key::z, Key::x}), "Z X ");
  EXPECT_EQ(labels_in({{Key::digit_2, {U'é'}}}, {Key::digit_2}), "2 ") << "as a browser tells it";
  EXPECT_EQ(labels_in({{Key::left_bracket, {U'@'}}, {Key::intl_yen, {U'\\'}}},
                      {Key::backquote, Key::intl_yen}),
            "半/全 ¥ ");
}

TEST(KeyboardLayout, AShortcutFollowsItsLetter) {
  const KeyboardLayout dvorak(dvorak_keys());
  EXPECT_EQ(dvorak.shortcut_at(Key::period), Key::v);
  EXPECT_EQ(dvorak.shortcut_at(Key::v), Key::k);
  EXPECT_EQ(dvorak.shortcut_at(Key::z), std::nullopt);
  EXPECT_EQ(dvorak.shortcut_at(Key::insert), Key::insert);
  EXPECT_EQ(dvorak.position_of(Key::v), Key::period);
  EXPECT_EQ(dvorak.position_of(Key::escape), Key::escape);
}

TEST(KeyboardLayout, WithoutLatinLettersAShortcutGoesByTheLayoutThatHasThem) {
  EXPECT_EQ(KeyboardLayout(russian_keys()).shortcut_at(Key::v), Key::v);
  const std::array installed{russian_keys(), french_keys()};
  EXPECT_EQ(KeyboardLayout(russian_keys(), installed).shortcut_at(Key::q), Key::a);
  EXPECT_EQ(KeyboardLayout(german_keys(), installed).shortcut_at(Key::q), Key::q);
}

}  // namespace
}  // namespace linefall::client
