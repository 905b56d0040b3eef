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

// What a client has shown of the server's password.
enum class Access : std::uint8_t { none, view_only, full };

struct ClientInfo {
  std::string name;
  std::string identity;                    // Empty for a guest.
  std::string address;                     // Bans and password guesses go by it.
  std::optional<std::string> page_origin;  // Over WebSocket: its Origin header, or "" without one.
  Access access = Access::none;
  bool knows_rules = true;
  std::set<std::size_t> reserved_numbers;  // As in NameChoice.
  std::shared_ptr<Activity> activity = std::make_shared<Activity>();

  bool is_guest() const { return identity.empty(); }
};

}  // namespace linefall::server
