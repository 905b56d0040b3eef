#include "common/text/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <optional>
#include <vector>

#include "common/text/characters.hpp"

namespace linefall {
namespace {

// Enough for the longest emoji, and little enough to stop endless accents.
constexpr int max_code_points_per_character = 10;
constexpr int max_mean_bytes_per_character = 10;

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

utf8proc_int32_t code_of(char32_t point) { return static_cast<utf8proc_int32_t>(point); }

std::optional<std::string> mapped(std::string_view text, int options) {
  utf8proc_uint8_t* result = nullptr;
  const utf8proc_ssize_t length = utf8proc_map(bytes_of(text), std::ssize(text), &result,
                                               static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(result, &std::free);
  if (length < 0) return std::nullopt;
  return std::string(result, result + length);
}

bool is_control(char32_t point) {
  // These would turn the text around a name backwards.
  const bool sets_direction =
      (point >= 0x202A && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
  const utf8proc_category_t category = utf8proc_category(code_of(point));
  return sets_direction || category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
         category == UTF8PROC_CATEGORY_ZP;
}

std::u32string with_plain_spaces(const std::u32string& points) {
  std::u32string result;
  for (const char32_t point : points) {
    if (utf8proc_category(code_of(point)) != UTF8PROC_CATEGORY_ZS) {
      result += point;
    } else if (!result.empty() && result.back() != U' ') {
      result += U' ';
    }
  }
  if (result.ends_with(U' ')) result.pop_back();
  return result;
}

[[noreturn]] void refuse_length(const Message& what, int most, std::size_t length) {
  throw TextError("text.too_long", "{} may have at most {} characters, not {}", what, most, length);
}

// Normalising takes time in the square of a run of marks, so this comes before it.
void check_size(std::string_view text, int max_characters, const Message& what) {
  const auto characters = characters_of(text);
  const int max_bytes = max_characters * max_mean_bytes_per_character;
  if (std::ssize(text) > max_bytes) {
    if (std::ssize(characters) > max_characters)
      refuse_length(what, max_characters, characters.size());
    throw TextError("text.too_many_bytes", "{} may have at most {} bytes, not {}", what, max_bytes,
                    text.size());
  }
  for (const std::string_view character : characters) {
    if (std::ssize(to_code_points(character)) > max_code_points_per_character) {
      throw TextError("text.too_many_marks", "{} has too many marks on one character", what);
    }
  }
}

}  // namespace

std::string clean_text(std::string_view text, int max_characters, const Message& what) {
  check_size(text, max_characters, what);
  const auto composed = mapped(text, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
  if (!composed) throw TextError("text.not_utf8", "{} is not valid UTF-8", what);
  const std::u32string points = to_code_points(*composed);
  if (std::ranges::any_of(points, is_control)) {
    throw TextError("text.control_characters", "{} must not hold control characters", what);
  }
  std::string clean = to_utf8(with_plain_spaces(points));
  if (const int length = count_characters(clean); length > max_characters) {
    refuse_length(what, max_characters, length);
  }
  if (comparison_key(clean).find_first_not_of(' ') == std::string::npos) {
    throw TextError("text.empty", "{} must not be empty", what);
  }
  return clean;
}

std::string comparison_key(std::string_view text) {
  constexpr int nfkc_casefold =
      UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
  return mapped(text, nfkc_casefold).value_or(std::string(text));
}

int count_characters(std::string_view text) { return static_cast<int>(characters_of(text).size()); }

std::string_view first_characters(std::string_view text, int count) {
  const auto characters = characters_of(text);
  count = std::max(count, 0);
  if (count >= std::ssize(characters)) return text;
  return text.substr(0, characters[count].data() - text.data());
}

std::string printable(std::string_view text) {
  std::u32string points = to_code_points(text);
  std::ranges::replace_if(points, is_control, replacement_character);
  return to_utf8(points);
}

int terminal_width(std::string_view text) {
  int columns = 0;
  for (const char32_t point : to_code_points(text)) columns += utf8proc_charwidth(code_of(point));
  return columns;
}

std::u32string to_code_points(std::string_view text) {
  std::u32string points;
  while (!text.empty()) points += take_code_point(text);
  return points;
}

std::string to_utf8(std::u32string_view code_points) {
  std::string text;
  for (const char32_t point : code_points) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(code_of(point), bytes.data()));
  }
  return text;
}

}  // namespace linefall
