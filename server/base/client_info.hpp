// What the server knows of one client.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "common/rules/tick.hpp"

namespace linefall::server {

// What a connection's own strand and its room's both need to know of it.
struct Activity {
  std::atomic<Time> last_received;
  std::atomic<int> wrong_guesses = 0;
};

struct NameChoice {
  std::string name;
  // Those that a room must not add to the name, since that would be another key's.
  std::set<std::size_t> reserved_numbers;
};

// Whose a key is. Both start as its fingerprint.
struct KeyOwner {
  std::string identity;
  // What it would be if it were not linked. A first key gets a new one when it is revoked.
  std::string own_identity;
};

// What a client has shown of the server's password.
enum class Access : std::uint8_t { none, view_only, full };

struct ClientInfo {
  std::string name;
  std::string identity;                    // The player's. Empty for a guest.
  std::string key;                         // The fingerprint of the key that it showed.
  std::string own_identity;                // As in KeyOwner.
  std::string address;                     // Bans and password guesses go by it.
  std::optional<std::string> page_origin;  // Over WebSocket: its Origin header, or "" without one.
  Access access = Access::none;
  bool knows_rules = true;
  std::set<std::size_t> reserved_numbers;  // As in NameChoice.
  std::shared_ptr<Activity> activity = std::make_shared<Activity>();

  bool is_guest() const { return identity.empty(); }
  bool is_view_only() const { return access == Access::view_only; }
};

}  // namespace linefall::server
