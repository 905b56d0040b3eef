// A key's identity: the SHA-256 of its public part, in lower-case hex.
#pragma once

#include <string_view>

namespace linefall {

inline constexpr int identity_digits = 64;

constexpr bool is_identity(std::string_view text) {
  return text.size() == identity_digits &&
         text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

}  // namespace linefall
