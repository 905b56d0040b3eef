// The UTF-8 byte order mark, which some editors put at the start of a file.
#pragma once

#include <string_view>

namespace linefall {

constexpr std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

}  // namespace linefall
