// A player's folder: their own key, and the keys of the servers that they have met.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "common/net/address.hpp"
#include "common/net/credentials.hpp"

namespace linefall::client {

// The system's usual place for a program's settings. Throws std::runtime_error if the environment
// names none.
std::filesystem::path default_profile_dir();

// Several programs may use one profile at once. Each function throws std::runtime_error, naming
// the file at fault.
class Profile {
 public:
  explicit Profile(std::filesystem::path folder) : folder_(std::move(folder)) {}

  // Made on first use.
  net::Credentials credentials() const;

  std::optional<std::string> pinned_key(const net::Address& server) const;
  void pin(const net::Address& server, const std::string& key) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace linefall::client
