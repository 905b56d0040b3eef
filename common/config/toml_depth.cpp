#include "common/config/toml_depth.hpp"

#include <algorithm>
#include <string>

#include "common/rules/settings.hpp"

namespace linefall {
namespace {

// The position after the string that opens at `start`.
std::size_t end_of_toml_string(std::string_view text, std::size_t start) {
  const char quote = text[start];
  const std::string triple(3, quote);
  const bool is_multiline = text.substr(start).starts_with(triple);
  for (std::size_t at = start + (is_multiline ? triple.size() : 1); at < text.size(); ++at) {
    if (text[at] == '\\' && quote == '"') {
      ++at;
    } else if (!is_multiline && (text[at] == quote || text[at] == '\n')) {
      return at + 1;
    } else if (is_multiline && text.substr(at).starts_with(triple)) {
      return text.find_first_not_of(quote, at);  // Its contents may end in quotes too.
    }
  }
  return text.size();
}

// The position of the next character that is in neither a string nor a comment.
std::size_t skip_toml_text(std::string_view text, std::size_t at) {
  while (at < text.size() && (text[at] == '"' || text[at] == '\''))
    at = end_of_toml_string(text, at);
  return at < text.size() && text[at] == '#' ? text.find('\n', at) : at;
}

}  // namespace

void check_toml_depth(std::string_view text, std::string_view source) {
  int key_parts = 1;
  int brackets = 0;
  for (auto at = skip_toml_text(text, 0); at < text.size(); at = skip_toml_text(text, at + 1)) {
    switch (text[at]) {
      case '.': ++key_parts; break;
      case '[':
      case '{': ++brackets; break;
      case ']':
      case '}': brackets = std::max(brackets - 1, 0); break;
      case '=':
      case ',':
      case '\n': key_parts = 1; break;
      default: break;
    }
    if (std::max(key_parts, brackets) > max_toml_depth) {
      throw SettingError(at_line(
          source, std::ranges::count(text.substr(0, at), '\n') + 1,
          Message("file.too_deep", "a key or a value may nest at most {} deep", max_toml_depth)));
    }
  }
}

}  // namespace linefall
