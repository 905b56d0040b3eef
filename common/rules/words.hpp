// Helpers for the ASCII keywords that name settings, values and presets.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace linefall {

inline std::string lower_case(std::string_view word) {
  std::string lower(word);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

// "a, b, c"
inline std::string listed(std::span<const std::string_view> words) {
  std::string list;
  for (const std::string_view word : words) list.append(list.empty() ? "" : ", ").append(word);
  return list;
}

// Somebody's wrong keyword, made short and harmless enough to repeat in an error message.
inline std::string quoted_word(std::string_view word) {
  constexpr std::size_t longest = 40;
  std::string shown = "\"";
  for (const char letter : word.substr(0, longest)) {
    shown += letter >= ' ' && letter <= '~' ? letter : '?';
  }
  return shown + (word.size() > longest ? "...\"" : "\"");
}

}  // namespace linefall
