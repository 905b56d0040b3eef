#include "server/access/numbered_name.hpp"

#include <charconv>
#include <cstdint>

#include "common/text/text.hpp"
#include "common/wire/limits.hpp"

namespace linefall::server {

std::string with_number(const std::string& stem, std::size_t number) {
  const std::string suffix = " " + std::to_string(number);
  int kept = max_name_characters - static_cast<int>(suffix.size());
  while (true) {
    try {
      return clean_text(std::string(first_characters(stem, kept)) + suffix, max_name_characters,
                        "a name");
    } catch (const TextError&) {
      --kept;  // A name has a limit in bytes too.
    }
  }
}

NumberedName split_number(const std::string& name) {
  const std::size_t space = name.rfind(' ');
  std::uint32_t number = 0;
  if (space != std::string::npos)
    std::from_chars(&name[space + 1], name.data() + name.size(), number);
  return {name.substr(0, space), number};
}

bool is_numbered_form(const std::string& name, const std::string& stem) {
  const std::size_t number = split_number(name).number;
  return number >= 2 && comparison_key(with_number(stem, number)) == comparison_key(name);
}

}  // namespace linefall::server
