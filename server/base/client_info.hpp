// What the server knows of one client.
#pragma once

#include <atomic>
#include <memory>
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

struct ClientInfo {
  std::string name;
  std::string identity;  // Empty for a guest.
  std::string address;   // Bans and password guesses go by it.
  bool knows_rules = true;
  std::set<std::size_t> reserved_numbers;  // As in NameChoice.
  std::shared_ptr<Activity> activity = std::make_shared<Activity>();

  bool is_guest() const { return identity.empty(); }
};

}  // namespace linefall::server
