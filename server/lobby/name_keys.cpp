#include "server/lobby/name_keys.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uspoof.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <vector>

#include "common/text/text.hpp"

namespace linefall::server {
namespace {

constexpr char32_t blank_braille_pattern = U'\u2800';  // It shows nothing, but is no space.

// In each language of the client.
constexpr std::array<std::string_view, 9> official_words{"server",    "admin",  "administrator",
                                                         "moderator", "system", "linefall",
                                                         "サーバー",  "管理者", "運営"};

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
  const icu::Normalizer2* const nfkc = icu::Normalizer2::getNFKCInstance(status);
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

bool is_official_word(const std::string& word) {
  static const std::vector<std::string> official = [] {
    std::vector<std::string> keys;
    keys.reserve(official_words.size());
    for (const std::string_view known : official_words) keys.push_back(NameKeys(known).caseless);
    return keys;
  }();
  // Capitals are also folded after the skeleton, in which a Cyrillic one has become Latin.
  const NameKeys keys(word);
  return std::ranges::count(official, keys.caseless) > 0 ||
         std::ranges::count(official, NameKeys(keys.as_written).caseless) > 0;
}

}  // namespace

NameKeys::NameKeys(std::string_view name)
    : caseless(skeleton_of(comparison_key(visible_part(name)))),
      as_written(skeleton_of(visible_part(name))) {}

bool sounds_official(std::string_view name) {
  const std::vector<std::string> words = words_in(name);
  std::string joined;
  for (const std::string& word : words) joined += word;
  const bool is_tagged = words.size() > 1 && !name.starts_with(words.front()) &&
                         is_official_word(words.front());  // "[Admin] Ann"
  return is_tagged || is_official_word(joined) ||
         (!words.empty() && std::ranges::all_of(words, is_official_word));
}

}  // namespace linefall::server
