// People's text (names, chat), which is UTF-8 everywhere.
#pragma once

#include <string>
#include <string_view>

#include "common/text/message.hpp"

namespace linefall {

class TextError : public InputError {
 public:
  using Translatable::Translatable;
};

// Composes (NFC), trims, and makes each run of spaces one. Throws TextError, which calls the text
// `what`, if it is not UTF-8, holds a control character, shows nothing, or is too long.
std::string clean_text(std::string_view text, int max_characters, const Message& what);
inline std::string clean_text(std::string_view text, int max_characters, std::string_view what) {
  return clean_text(text, max_characters, Message(what));
}

// Equal for two texts that differ only in letter case, width or invisible characters.
std::string comparison_key(std::string_view text);

// A character is what a reader takes for one: a letter with its accents, a flag, a joined emoji.
int count_characters(std::string_view text);
std::string_view first_characters(std::string_view text, int count);

// Replaces broken bytes and control characters with U+FFFD, for a terminal or a log.
std::string printable(std::string_view text);

// The columns that a terminal gives it.
int terminal_width(std::string_view text);

std::u32string to_code_points(std::string_view text);
std::string to_utf8(std::u32string_view code_points);

}  // namespace linefall
