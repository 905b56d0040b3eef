// What a session asks of the records about a player's keys.
#pragma once

#include <cstdint>
#include <string>

namespace linefall::server {

// A key, as it was when its connection was welcomed. It may have been linked or revoked since.
struct PlayerKey {
  std::string fingerprint;
  std::string identity;
  std::string label;
};

struct KeyRequest {
  enum class Kind : std::uint8_t { list, link, revoke };

  Kind kind = Kind::list;
  PlayerKey asker;
  PlayerKey other;              // The maker of the code, or the key to revoke.
  bool leaves_records = false;  // As in EnterLinkCode.
};

}  // namespace linefall::server
