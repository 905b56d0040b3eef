// Tells whether two players' names could be taken for each other, by Unicode's confusable
// skeletons (UTS 39).
#pragma once

#include <string>
#include <string_view>

namespace linefall::server {

// Two names look alike if either key is the same in both. One key would not do: "I" passes for "l"
// and is also a capital "i", which would make "Ali" and "All" one name.
struct NameKeys {
  explicit NameKeys(std::string_view name);

  bool looks_like(const NameKeys& other) const {
    return caseless == other.caseless || as_written == other.as_written;
  }

  std::string caseless;
  std::string as_written;
};

// Whether it reads as the server's or an admin's: "Server", "[admin]", "Moderator 2".
bool sounds_official(std::string_view name);

}  // namespace linefall::server
