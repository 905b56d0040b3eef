#include "client/ui/model/field_text.hpp"

#include "common/text/byte_order_mark.hpp"
#include "common/text/text.hpp"

namespace linefall::client::ui {
namespace {

constexpr std::size_t max_pasted_bytes = std::size_t{16} * 1024;
// One character can carry any number of accents, so a count of characters alone bounds nothing.
constexpr int max_field_bytes_per_character = 10;

}  // namespace

std::string as_one_line(std::string_view pasted) {
  pasted = without_byte_order_mark(pasted);
  std::string spaced;
  for (const char byte : pasted.substr(0, max_pasted_bytes)) {
    if (byte != '\n' && byte != '\r' && byte != '\t') {
      spaced += byte;
    } else if (!spaced.empty() && !spaced.ends_with(' ')) {
      spaced += ' ';
    }
  }
  if (spaced.ends_with(' ') && !pasted.ends_with(' ')) spaced.pop_back();
  std::u32string points = to_code_points(printable(spaced));
  std::erase(points, U'\uFFFD');  // What `printable` left for all that it refused.
  return to_utf8(points);
}

std::string_view fitted(std::string_view text, int max_characters) {
  const int max_bytes = max_characters * max_field_bytes_per_character;
  text = first_characters(text, max_characters);
  if (std::ssize(text) <= max_bytes) return text;
  const std::string_view head = text.substr(0, max_bytes + 1);
  // Cut inside a code point, its bytes would count as characters of their own.
  std::u32string points = to_code_points(head);
  while (points.ends_with(U'\uFFFD')) points.pop_back();
  return first_characters(text, count_characters(to_utf8(points)) - 1);
}

}  // namespace linefall::client::ui
