// Whoever is at the other end of a connection.
#pragma once

#include <atomic>
#include <memory>
#include <string>

#include "common/rules/tick.hpp"

namespace linefall::server {

struct Visitor {
  std::string name;
  std::string identity;  // Empty for a guest.
  std::string address;   // Bans and password guesses go by it.
  bool knows_rules = true;
  // When the connection last sent anything. Its own strand writes it, and its room reads it.
  std::shared_ptr<std::atomic<Time>> heard_at = std::make_shared<std::atomic<Time>>();

  bool is_guest() const { return identity.empty(); }
};

}  // namespace linefall::server
