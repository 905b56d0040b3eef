// Tells whether two players' names could be taken for each other, by Unicode's confusable
// skeletons (UTS 39).
#pragma once

#include <array>
#include <string>
#include <string_view>

namespace linefall::server {

// Two names look alike if any of their keys is the same. One key would not do: "I" passes for "l"
// and is also a capital "i", which would make "Ali" and "All" one name.
struct NameKeys {
  static constexpr std::size_t count = 3;

  explicit NameKeys(std::string_view name);

  bool looks_like(const NameKeys& other) const;

  // Without letter case; as written; and without case once digits and other scripts' letters are
  // Latin.
  std::array<std::string, count> keys;
};

bool shows_nothing(std::string_view name);
// Whether it reads as the server's or an admin's: "Server", "Ann [admin]", "Moderator 2".
bool sounds_official(std::string_view name);

}  // namespace linefall::server
