#include "common/text/characters.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <optional>

namespace linefall {

char32_t take_code_point(std::string_view& text) {
  utf8proc_int32_t point = 0;
  const utf8proc_ssize_t length = utf8proc_iterate(
      reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &point);
  text.remove_prefix(std::max<utf8proc_ssize_t>(length, 1));
  return length < 0 ? replacement_character : static_cast<char32_t>(point);
}

std::vector<std::string_view> characters_of(std::string_view text) {
  std::vector<std::string_view> characters;
  utf8proc_int32_t state = 0;
  std::optional<utf8proc_int32_t> previous;
  while (!text.empty()) {
    const char* start = text.data();
    const auto point = static_cast<utf8proc_int32_t>(take_code_point(text));
    if (previous && !utf8proc_grapheme_break_stateful(*previous, point, &state)) {
      start = characters.back().data();
      characters.pop_back();
    }
    characters.emplace_back(start, text.data());
    previous = point;
  }
  return characters;
}

bool is_letter_or_digit(char32_t point) {
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(point));
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

bool is_invisible(char32_t point) {
  return utf8proc_get_property(static_cast<utf8proc_int32_t>(point))->ignorable != 0;
}

}  // namespace linefall
