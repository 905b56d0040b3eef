#include "server/access/name_keys.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uspoof.h>

#include <algorithm>
#include <array>
#include <span>
#include <stdexcept>
#include <vector>

#include "common/text/text.hpp"

namespace linefall::server {
namespace {

constexpr char32_t blank_braille_pattern = U'\u2800';  // It shows nothing, but is no space.

// In each language of the client.
constexpr std::array<std::string_view, 7> official_titles{
    "server", "admin", "administrator", "moderator", "サーバー", "管理者", "運営"};
// These are harmless as part of a name.
constexpr std::array<std::string_view, 2> official_names{"system", "linefall"};

void require_success(UErrorCode status) {
  if (U_FAILURE(status) != 0) throw std::runtime_error(std::string("ICU: ") + u_errorName(status));
}

// Without invisible characters, and with single spaces only between words.
std::string visible_part(std::string_view name) {
  std::u32string visible;
  for (const char32_t point : to_code_points(name)) {
    const auto code = static_cast<UChar32>(point);
    if (u_hasBinaryProperty(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0) continue;
    if (u_isUWhiteSpace(code) == 0 && point != blank_braille_pattern) {
      visible += point;
    } else if (!visible.empty() && visible.back() != U' ') {
      visible += U' ';
    }
  }
  if (visible.ends_with(U' ')) visible.pop_back();
  return to_utf8(visible);
}

std::string skeleton_of(const std::string& text) {
  UErrorCode status = U_ZERO_ERROR;
  static const icu::LocalUSpoofCheckerPointer checker(uspoof_open(&status));
  // ICU makes it on first use, under a lock that ThreadSanitizer cannot see.
  static const icu::Normalizer2* const nfkc = icu::Normalizer2::getNFKCInstance(status);
  require_success(status);
  icu::UnicodeString skeleton;
  uspoof_getSkeletonUnicodeString(checker.getAlias(), 0,
                                  nfkc->normalize(icu::UnicodeString::fromUTF8(text), status),
                                  skeleton, &status);
  require_success(status);
  std::string bytes;
  skeleton.toUTF8String(bytes);
  return bytes;
}

// A Cyrillic capital may look like a Latin one although their small letters differ, and "0" like
// "O".
std::string with_latin_look_alikes(const std::string& text) {
  std::string latin;
  for (const char32_t point : to_code_points(text)) {
    const std::string letter = to_utf8({&point, 1});
    latin += (point >= U'A' && point <= U'z') ? letter : skeleton_of(letter);
  }
  return latin;
}

// Its runs of letters. A digit within one may stand for a letter, as in "M0derator".
std::vector<std::string> words_in(std::string_view name) {
  std::vector<std::string> words;
  std::u32string word;
  for (const char32_t point : to_code_points(visible_part(name)) + U' ') {
    if (u_isalnum(static_cast<UChar32>(point)) != 0) {
      word += point;
      continue;
    }
    word.erase(word.find_last_not_of(U"0123456789") + 1);
    if (!word.empty()) words.push_back(to_utf8(word));
    word.clear();
  }
  return words;
}

bool is_among(const std::string& word, std::span<const std::string_view> known) {
  return std::ranges::any_of(known, [keys = NameKeys(word)](std::string_view other) {
    return keys.looks_like(NameKeys(other));
  });
}

}  // namespace

NameKeys::NameKeys(std::string_view name) {
  const std::string visible = visible_part(name);
  const std::string caseless = skeleton_of(comparison_key(visible));
  const std::string latin = with_latin_look_alikes(visible);
  keys = {caseless, skeleton_of(visible),
          latin == visible ? caseless : skeleton_of(comparison_key(latin))};
}

bool NameKeys::looks_like(const NameKeys& other) const {
  return !std::ranges::equal(keys, other.keys, std::ranges::not_equal_to{});
}

bool shows_nothing(std::string_view name) { return visible_part(name).empty(); }

bool sounds_official(std::string_view name) {
  std::string joined;
  for (const std::string& word : words_in(name)) {
    if (is_among(word, official_titles)) return true;
    joined += word;
  }
  return is_among(joined, official_titles) || is_among(joined, official_names);
}

}  // namespace linefall::server
