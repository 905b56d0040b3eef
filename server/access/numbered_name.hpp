// How a room and the records tell namesakes apart: "ann", "ann 2".
#pragma once

#include <cstddef>
#include <string>

namespace linefall::server {

// Shortens `stem` as far as the limits on a name require.
std::string with_number(const std::string& stem, std::size_t number);

struct NumberedName {
  std::string stem;
  std::size_t number = 0;  // 0 if the last word is none.
};

NumberedName split_number(const std::string& name);
bool is_numbered_form(const std::string& name, const std::string& stem);

}  // namespace linefall::server
