#include "client/controls/keyboard_layout.hpp"

#include <utf8proc.h>

#include <algorithm>

#include "common/text/text.hpp"

namespace linefall::client {
namespace {

std::map<Key, Key> latin_letters_in(const KeyTexts& texts) {
  std::map<Key, Key> letters;
  for (const auto& [position, text] : texts) {
    if (text.plain >= U'a' && text.plain <= U'z')
      letters[position] = static_cast<Key>(static_cast<char32_t>(Key::a) + (text.plain - U'a'));
  }
  return letters;
}

// Some Latin layouts leave out a few letters, and some others have a stray one.
bool has_latin_letters(const KeyTexts& texts) { return latin_letters_in(texts).size() > 13; }

// Latin, Greek, Cyrillic and common signs, but no mark that needs a letter to stand on.
bool can_be_label(char32_t point) {
  return (point > U' ' && point < 0x7F) || (point > 0xA0 && point < 0x300) ||
         (point >= 0x370 && point < 0x483) || (point >= 0x48A && point < 0x530) ||
         (point >= 0x2010 && point < 0x2027) || point == U'€' || point == U'№';
}

// As keyboards print it. The capitals of ß, µ and ς would pass for other keys.
char32_t capital_of(const KeyText& text) {
  if (text.shifted == U'İ') return text.shifted;
  const auto plain = static_cast<utf8proc_int32_t>(text.plain);
  const utf8proc_int32_t capital = utf8proc_toupper(plain);
  const bool is_clear = text.plain != U'ß' && utf8proc_tolower(capital) == plain;
  return is_clear ? static_cast<char32_t>(capital) : text.plain;
}

KeyText text_at(Key position, const KeyTexts& texts) {
  const auto found = texts.find(position);
  return found == texts.end() ? KeyText{} : found->second;
}

}  // namespace

KeyboardLayout::KeyboardLayout(const KeyTexts& active, std::span<const KeyTexts> installed) {
  const auto found = std::ranges::find_if(installed, has_latin_letters);
  Tables made{.active = active, .first_latin = found == installed.end() ? active : *found};
  const KeyTexts& lettered = has_latin_letters(active) ? active : made.first_latin;
  if (has_latin_letters(lettered)) made.letters = latin_letters_in(lettered);
  tables_ = std::make_shared<const Tables>(std::move(made));
}

std::string KeyboardLayout::label_of(Key position) const {
  const KeyTexts& texts = tables().active;
  const KeyText text = text_at(position, texts);
  const bool is_japanese = text_at(Key::left_bracket, texts).plain == U'@';
  if (is_japanese && position == Key::backquote) return "半/全";
  // French and Czech keyboards have their digits under Shift. The yen key types a backslash.
  const bool is_as_in_us = !is_character_key(position) || position == Key::intl_yen ||
                           (is_digit_key(position) && text.shifted == 0);
  const bool has_digit = text.shifted >= U'0' && text.shifted <= U'9';
  const char32_t shown = has_digit ? text.shifted : capital_of(text);
  if (is_as_in_us || !can_be_label(shown)) return std::string(us_label_of(position));
  return to_utf8({&shown, 1});
}

std::optional<Key> KeyboardLayout::shortcut_at(Key position) const {
  const std::map<Key, Key>& letters = tables().letters;
  if (const auto found = letters.find(position); found != letters.end()) return found->second;
  if (position <= Key::z && !letters.empty()) return std::nullopt;
  return position;
}

Key KeyboardLayout::position_of(Key shortcut) const {
  for (const auto& [position, letter] : tables().letters) {
    if (letter == shortcut) return position;
  }
  return shortcut;
}

const KeyTexts& KeyboardLayout::first_latin() const { return tables().first_latin; }

const KeyboardLayout::Tables& KeyboardLayout::tables() const {
  static const Tables us;
  return tables_ ? *tables_ : us;
}

}  // namespace linefall::client
